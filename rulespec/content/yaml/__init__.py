"""YAML that knows its places, and keeps its comments when it is edited."""
