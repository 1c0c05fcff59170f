"""Results go to standard output; progress and messages to standard error."""

import json
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from irisdesk.runtime.progress import Step

ANSWER_IS_NO, CANNOT_RUN = 1, 2


def _printable(text: str) -> str:
    """Users' text cannot move the cursor or break the line."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def emit(row: Mapping[str, Any], text: str, as_json: bool) -> None:
    print(json.dumps(row) if as_json else _printable(text), flush=True)


def tell(message: str) -> None:
    print(_printable(message), file=sys.stderr)


def progress_bar(steps: Iterable[Step], total: int, label: str) -> Iterable[Step]:
    if total < 2 or not sys.stderr.isatty():
        yield from steps
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(steps, total, description=label)
