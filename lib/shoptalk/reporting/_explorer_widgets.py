"""Plain ipywidgets that wear the explorer's style sheet."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

Widget = Any
"""ipywidgets has no types."""


def box(style: str, *children: Widget) -> Widget:
    return widgets.Box(children).add_class(style)


def html(style: str = "st-html") -> Widget:
    """Unlike an output or `HTMLMath`, this is not typeset, so a price in dollars stays text."""
    return widgets.HTML().add_class(style)


def button(words: str, action: Callable[[], None], style: str = "st-button", tooltip: str = "") -> Widget:
    made = widgets.Button(description=words, tooltip=tooltip).add_class(style)
    made.on_click(lambda _button: action())
    return made


def press(widget: Widget, on: bool, style: str = "st-on") -> None:
    (widget.add_class if on else widget.remove_class)(style)


def show(widget: Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"
