"""Models and states as SVG."""
