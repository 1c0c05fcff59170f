"""The time as irisdesk stores it. It is shown to people; no rule depends on it."""

from datetime import UTC, datetime


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
