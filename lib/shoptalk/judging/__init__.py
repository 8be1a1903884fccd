"""Rubrics, and asking the judge. Private to shoptalk."""

__all__: list[str] = []
