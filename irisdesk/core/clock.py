"""The time as irisdesk stores it. It is shown to people; no rule depends on it."""

from datetime import UTC, datetime


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def local_time(stored: str) -> str:
    """As `YYYY-MM-DD HH:MM:SS` in this computer's time zone. A date without a time stays the day that it is."""
    try:
        return datetime.fromisoformat(stored).astimezone().isoformat(" ", "seconds")[:19]
    except (ValueError, OverflowError, OSError):  # a log that was tampered with must still be readable
        return stored
