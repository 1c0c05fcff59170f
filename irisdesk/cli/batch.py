"""The rule that every command on many files shares: one file fails, a batch goes on."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

import typer

from irisdesk.analysis import Analysed, analyse_entry
from irisdesk.cli.output import ANSWER_IS_NO, progress_bar
from irisdesk.cli.unlock import asking_once
from irisdesk.errors import file_faults
from irisdesk.formats.folders import is_collection
from irisdesk.formats.manifest import Entry
from irisdesk.inputs import encrypted_format, list_inputs, list_set
from irisdesk.parallel import in_order
from irisdesk.quality import STATION, Policy

Item = TypeVar("Item")
_COMMIT_EVERY = 16
_SWITCH_S = 0.0003


class Batch:
    def __init__(self, paths: list[Path], entries: list[Entry] | None = None) -> None:
        self.entries = list_inputs(paths, asking_once()) if entries is None else entries
        self._single = (
            entries is None and len(paths) == 1 and not (is_collection(paths[0]) or encrypted_format(paths[0]))
        )

    def run(self, then: Callable[[Analysed], Item], policy: Policy = STATION) -> Iterator[Item]:
        """Analyse each file and pass it to `then`, on all cores."""

        def work(entry: Entry) -> Item:
            result = analyse_entry(entry, policy)
            if self._single and result.error:
                raise result.error
            return then(result)

        # The main thread gives up the GIL at every query, and would wait 5 ms to get it back.
        sys.setswitchinterval(_SWITCH_S)
        return iter(progress_bar(in_order(work, self.entries), len(self.entries), "Analysing"))

    def finish(self, yes: bool) -> None:
        if self._single and not yes:
            raise typer.Exit(ANSWER_IS_NO)


def in_commits(items: Iterator[Item]) -> Iterator[list[Item]]:
    """Groups that share one wait for the disk."""
    while group := list(islice(items, _COMMIT_EVERY)):
        yield group


def inputs_for_report(path: Path, out: Path) -> list[Entry]:
    entries = list_set(path, asking_once())
    with file_faults(out):
        out.mkdir(parents=True, exist_ok=True)  # fail now, not after the work
    return entries
