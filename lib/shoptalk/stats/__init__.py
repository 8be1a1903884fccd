"""Intervals and paired tests for scores from 0 to 1, one score for each item."""

from shoptalk.stats._intervals import interval
from shoptalk.stats._paired import paired

__all__ = ["interval", "paired"]
