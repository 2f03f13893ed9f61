"""The editor: Streamlit pages, and the page that guests play on. It holds no game logic."""
