"""How long work tells its caller where it is."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

Step = TypeVar("Step")


class Progress(Protocol):
    """Passes the steps through while counting them. It may raise to cancel the work."""

    def __call__(self, steps: Iterable[Step], total: int, label: str) -> Iterable[Step]: ...


def silent(steps: Iterable[Step], total: int, label: str) -> Iterable[Step]:
    return steps
