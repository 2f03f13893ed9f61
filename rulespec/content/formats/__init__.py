"""The file formats: documents to models, and back."""
