"""YAML files in, frozen models and match set-ups out."""
