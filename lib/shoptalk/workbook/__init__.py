"""Paths, error types, and reading files as people save them. Private to shoptalk."""

__all__: list[str] = []
