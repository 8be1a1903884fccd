"""Lint, importers, new suites and new workbooks. Private to shoptalk."""

__all__: list[str] = []
