"""SVG to PDF, PNG and Tabletop Simulator."""
