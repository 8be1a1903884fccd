"""Table in, Axes out; one theme and one export step. Private to shoptalk."""

__all__: list[str] = []
