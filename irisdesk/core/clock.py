"""The time as irisdesk stores it. It is shown to people; no rule depends on it."""

from datetime import UTC, date, datetime, time

_EARLIEST, _LATEST = date(1971, 1, 1), date(2999, 1, 1)  # every system knows the time zone between these


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def local_time(stored: str) -> str:
    """As `YYYY-MM-DD HH:MM:SS` in this computer's time zone. A date without a time stays the day that it is."""
    try:
        return datetime.fromisoformat(stored).astimezone().isoformat(" ", "seconds")[:19]
    except (ValueError, OverflowError, OSError):  # a log that was tampered with must still be readable
        return stored


def stored_time(day: date, moment: time) -> str:
    """A time on this computer's clock, as `now` would have given it."""
    local = datetime.combine(min(max(day, _EARLIEST), _LATEST), moment)
    return local.astimezone(UTC).isoformat(timespec="seconds")
