"""Plan a run, hold its conversations, and keep the results log. Private to shoptalk."""

__all__: list[str] = []
