"""Syntax trees in, checked rules and mistakes out."""
