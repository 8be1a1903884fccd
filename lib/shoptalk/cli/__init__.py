"""Arguments and exit codes. Private to shoptalk."""

__all__: list[str] = []
