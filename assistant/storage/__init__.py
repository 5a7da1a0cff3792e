"""What is kept on disk: saves, settings and models."""
