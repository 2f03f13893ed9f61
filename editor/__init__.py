"""The Streamlit editor: pages and components, with no game logic."""
