"""The papermill pipeline, the HTML report and the explorer. Private to shoptalk."""

__all__: list[str] = []
