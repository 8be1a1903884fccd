"""One adapter for each wire format, prices, and the baseline bots. Private to shoptalk."""

__all__: list[str] = []
