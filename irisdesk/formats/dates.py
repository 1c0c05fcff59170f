"""A column of dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from dateutil import parser

from irisdesk.core.errors import InputError

_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST = 60
_NO_DATE = {"", "unknown", "n/a", "na", "#n/a", "none", "null"}
_ORDERS = ("dmy", "mdy", "ymd")
_SEPARATED = re.compile(r"(?<![0-9:])([0-9]{1,4})([^\w:]+|_)([0-9]{1,2})(?:[^\w:]+|_)([0-9]{1,4})(?![0-9:])")
_RUN = re.compile(r"(?<![0-9])([0-9]{8}|[0-9]{6})(?![0-9])")
_YEARS = range(1900, 2100)
_ENGLISH = parser.parserinfo()


def parse_dates(texts: Sequence[str], today: date | None = None) -> list[date | None]:
    """None for no date. One date such as 25/03/2024 settles the order of day, month and year for all.

    These are dates on which images were taken, so a short year or a day number is never read as one after `today`.
    """
    latest = (today or date.today()) + timedelta(1)  # somewhere it is already tomorrow
    distinct = {text for text in texts if text.casefold().strip(" -?") not in _NO_DATE}
    readings = [{text: _parse(text, order, latest) for text in distinct} for order in _ORDERS]
    if unreadable := sorted(text for text in distinct if not any(reading[text] for reading in readings)):
        raise InputError(f"{unreadable[0]!r} is not a date; write it as YYYY-MM-DD")
    complete = [reading for reading in readings if all(reading.values())]
    if not complete:
        raise InputError("some dates have the day first and some the month or the year; write them as YYYY-MM-DD")
    for text in sorted(distinct):
        if len(meanings := sorted({str(reading[text]) for reading in complete})) > 1:
            raise InputError(f"{text!r} is ambiguous: it could be {' or '.join(meanings)}; write dates as YYYY-MM-DD")
    return [complete[0].get(text) for text in texts]


def _parse(text: str, order: str, latest: date) -> date | None:
    text = text[:_LONGEST]
    if re.fullmatch(r"[0-9]{5}([.,][0-9]+)?", text):  # a date cell saved without its format
        day = _SPREADSHEET_EPOCH + timedelta(int(text[:5]))
        return day if day <= latest else None
    # dateutil would try other orders until one fits, so it is given only what can be read in one way.
    if _names_a_month(text):
        return _whole_date(text)
    if found := _SEPARATED.search(text):
        if order == "mdy" and "." in found[2]:  # nobody who writes points puts the month first
            order = "dmy"
        numbers = _from_numbers([found[1], found[3], found[4]], "ymd" if len(found[1]) == 4 else order, latest)
    elif found := _RUN.search(text):
        numbers = _from_digits(found[1], order, latest)
    else:
        return _whole_date(text) if re.match("[0-9]{4}", text) else None
    return numbers and _whole_date(f"{text[: found.start()]}{numbers}{text[found.end() :]}")


def _names_a_month(text: str) -> bool:
    return any(_ENGLISH.month(word) for word in re.findall("[A-Za-z]{3,}", text))


def _from_digits(digits: str, order: str, latest: date) -> date | None:
    if len(digits) == 8 and (basic := _from_numbers([digits[:4], digits[4:6], digits[6:]], "ymd", latest)):
        return basic
    return _from_numbers([digits[:2], digits[2:4], digits[4:]], order, latest)


def _from_numbers(numbers: list[str], order: str, latest: date) -> date | None:
    parts = dict(zip(order, numbers, strict=True))
    year, month, day = (int(parts[part]) for part in "ymd")
    try:
        if len(parts["y"]) == 4:
            return date(year, month, day) if year in _YEARS else None
        short = date(year + (1900 if year >= 69 else 2000), month, day)  # as in POSIX
    except ValueError:
        return None
    return short if len(parts["y"]) == 2 and short <= latest else None


def _whole_date(text: str) -> date | None:
    try:
        # A part that is missing would be filled in from the default, so two defaults give it away.
        first, second = (
            parser.parse(text, default=default, ignoretz=True).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (ValueError, OverflowError):
        return None
    return first if first == second else None
