"""Checks, style measures, labels and the guard. Never calls a model. Private to shoptalk."""

__all__: list[str] = []
