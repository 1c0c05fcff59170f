"""The rule that every command on many files shares: one file fails, a batch goes on."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import typer

from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.cli.output import ANSWER_IS_NO, progress_bar
from irisdesk.cli.unlock import asking_once
from irisdesk.core.errors import file_faults
from irisdesk.exchange.inputs import encrypted_format, list_inputs, list_set
from irisdesk.formats.folders import is_collection
from irisdesk.formats.manifest import Entry
from irisdesk.quality import STATION, Policy
from irisdesk.runtime.threads import batched

Item = TypeVar("Item")
_COMMIT_EVERY = 16


class Batch:
    def __init__(self, paths: list[Path], entries: list[Entry] | None = None) -> None:
        self.entries = list_inputs(paths, asking_once()) if entries is None else entries
        self._single = (
            entries is None and len(paths) == 1 and not (is_collection(paths[0]) or encrypted_format(paths[0]))
        )

    def run(self, keep: Callable[[Analysed], Item], policy: Policy = STATION) -> Iterator[Item]:
        """See `analyse_each`."""
        single = self._single

        def checked(result: Analysed) -> Item:
            if single and result.error:
                raise result.error
            return keep(result)

        return iter(progress_bar(analyse_each(self.entries, checked, policy), len(self.entries), "Analysing"))

    def finish(self, yes: bool) -> None:
        if self._single and not yes:
            raise typer.Exit(ANSWER_IS_NO)


def in_commits(items: Iterator[Item]) -> Iterator[list[Item]]:
    """Groups that share one wait for the disk."""
    return batched(items, _COMMIT_EVERY)


def inputs_for_report(path: Path, out: Path) -> list[Entry]:
    entries = list_set(path, asking_once())
    with file_faults(out):
        out.mkdir(parents=True, exist_ok=True)  # fail now, not after the work
    return entries
