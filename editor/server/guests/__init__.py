"""Shared tables in guests' browsers. Plain routes, so that a guest never reaches Streamlit."""
