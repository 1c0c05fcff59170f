"""The rule that every command on many files shares: one file fails, a batch goes on."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import typer

from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.cli.output import ANSWER_IS_NO, progress_bar, tell
from irisdesk.cli.unlock import unlocker
from irisdesk.core.errors import file_faults
from irisdesk.exchange.inputs import Inputs, encrypted_format
from irisdesk.formats.folders import is_collection
from irisdesk.formats.labelling import Labelling
from irisdesk.formats.manifest import Listing
from irisdesk.quality import STATION, Policy
from irisdesk.runtime.threads import batched

Item = TypeVar("Item")
_COMMIT_EVERY = 16


def inputs_with(columns: list[str] | None = None, layout: str = "") -> Inputs:
    return Inputs(unlocker(), Labelling.parse(columns or (), layout))


class Batch:
    def __init__(self, paths: list[Path], columns: list[str] | None = None) -> None:
        self.inputs = inputs_with(columns)
        self.entries = self.inputs.of(paths)
        self.is_single = len(paths) == 1 and not (is_collection(paths[0]) or encrypted_format(paths[0]))
        for note in self.entries.notes if self.entries.skipped else ():
            tell(note)

    def run(self, keep: Callable[[Analysed], Item], policy: Policy = STATION) -> Iterator[Item]:
        """See `analyse_each`."""
        single = self.is_single

        def checked(result: Analysed) -> Item:
            if single and result.error:
                raise result.error
            return keep(result)

        return iter(progress_bar(analyse_each(self.entries, checked, policy), len(self.entries), "Analysing"))

    def finish(self, yes: bool) -> None:
        if self.is_single and not yes:
            raise typer.Exit(ANSWER_IS_NO)


def in_commits(items: Iterator[Item]) -> Iterator[list[Item]]:
    """Groups that share one wait for the disk."""
    return batched(items, _COMMIT_EVERY)


def set_for_report(inputs: Inputs, path: Path, out: Path, need_labels: bool = True) -> Listing:
    entries = inputs.labelled_set(path, need_labels)
    with file_faults(out):
        out.mkdir(parents=True, exist_ok=True)  # fail now, not after the work
    return entries
