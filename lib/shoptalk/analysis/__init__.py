"""Leaderboard, comparisons, recommendation and gate: table in, table out. Private to shoptalk."""

__all__: list[str] = []
