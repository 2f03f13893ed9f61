"""Saving, drafts, history and bundles."""
