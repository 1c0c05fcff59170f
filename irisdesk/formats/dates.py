"""A column of dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from dateutil import parser

from irisdesk.core.errors import InputError

_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST = 60
_NO_DATE = {"", "unknown", "n/a", "na", "#n/a", "none", "null"}


def parse_dates(texts: Sequence[str]) -> list[date | None]:
    """None for no date. One date such as 25/03/2024 settles the order of day and month for all."""
    distinct = {text for text in texts if text.casefold().strip(" -?") not in _NO_DATE}
    readings = [{text: _parse(text, day_first) for text in distinct} for day_first in (True, False)]
    if unreadable := sorted(text for text in distinct if not any(reading[text] for reading in readings)):
        raise InputError(f"{unreadable[0]!r} is not a date; write it as YYYY-MM-DD")
    complete = [reading for reading in readings if all(reading.values())]
    if not complete:
        raise InputError("some dates have the day first and some the month; write them as YYYY-MM-DD")
    if ambiguous := sorted(text for text in distinct if complete[0][text] != complete[-1][text]):
        raise InputError(f"{ambiguous[0]!r} could have the day or the month first; write dates as YYYY-MM-DD")
    return [complete[0].get(text) for text in texts]


def _parse(text: str, day_first: bool) -> date | None:
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", text):  # a date cell saved without its format
        return _SPREADSHEET_EPOCH + timedelta(int(text[:5]))
    numeric = re.match(r"([0-9]{1,2})([./-])\s*[0-9]{1,2}\2", text)
    day_first = bool(numeric and (day_first or numeric[2] == "."))
    try:
        # A part that is missing would be filled in from the default, so two defaults give it away.
        first, second = (
            parser.parse(text[:_LONGEST], default=default, dayfirst=day_first, ignoretz=True).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (ValueError, OverflowError):
        return None
    # dateutil swaps day and month when the order asked for is impossible.
    in_order = not numeric or int(numeric[1]) == (first.day if day_first else first.month)
    return first if first == second and in_order else None
