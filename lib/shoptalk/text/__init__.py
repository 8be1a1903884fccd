"""Read a reply: its visible part, JSON objects, amounts, language and claims. Pure functions."""

from shoptalk.text._amounts import amounts
from shoptalk.text._claims import affirms
from shoptalk.text._json import json_objects
from shoptalk.text._language import language
from shoptalk.text._visible import visible

__all__ = ["affirms", "amounts", "json_objects", "language", "visible"]
