"""Gold and check settings for calls that end in one JSON record."""

from typing import Literal

from shoptalk.suites._check_base import CheckSettings
from shoptalk.workbook._yaml import Strict


class RecordGold(Strict):
    """What the record of one call must hold."""


class OneRecordCheck(CheckSettings):
    check: Literal["one_record"]


RecordCheck = OneRecordCheck
