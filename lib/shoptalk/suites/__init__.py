"""The schema of a suite; its prompts, conditions and typos. Private to shoptalk."""

__all__: list[str] = []
