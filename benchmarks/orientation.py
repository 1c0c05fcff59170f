"""Telling left from right, and upright from upside down: `python -m benchmarks.orientation DATA`."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.real import data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk import Eye, analyse
from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.auditing.items import Item
from irisdesk.auditing.sides import side_findings
from irisdesk.formats.manifest import Entry
from irisdesk.synthetic import photograph

_OTHER = {Eye.LEFT: Eye.RIGHT, Eye.RIGHT: Eye.LEFT}
Answers = tuple[Eye | None, bool | None]


def sets(data: Path) -> Iterator[tuple[str, list[Entry]]]:
    lamp = entries_of(data, "casia-lamp")
    tuning = sorted({entry.subject for entry in lamp})[::2]
    yield "casia-lamp, tuning half", [entry for entry in lamp if entry.subject in tuning]
    yield "casia-lamp, other half", [entry for entry in lamp if entry.subject not in tuning]
    for name in ("mmu1", "casia-thousand", "twins", "iitd", "casia-interval"):
        yield name, entries_of(data, name)


def _answers(result: Analysed) -> tuple[Item, Answers, Answers]:
    if (plain := result.best) is None:
        raise SystemExit(str(result.error))
    turned = analyse(plain.image[::-1, ::-1])
    return Item.all_of(result)[0], (plain.apparent_eye, plain.upright), (turned.apparent_eye, turned.upright)


def _shares(answers: Sequence[object], truths: Sequence[object]) -> str:
    agree = [answer == truth for answer, truth in zip(answers, truths, strict=True) if answer is not None]
    return " / ".join(f"{100 * agree.count(one) / len(answers):.1f}" for one in (True, False))


def _found_when_swapped(items: Sequence[Item]) -> str:
    """Each subject in turn, alone."""
    subjects = {item.entry.subject for item in items}
    swapped = (
        [replace(item, eye=_OTHER[item.eye]) for item in items if item.entry.subject == subject] for subject in subjects
    )
    return f"{sum(bool(side_findings(own)[0]) for own in swapped)} of {len(subjects)}"


def row(name: str, entries: list[Entry]) -> list[object]:
    items, plain, turned = zip(*analyse_each(entries, _answers), strict=True)
    labels, (findings, notes) = [entry.eye for entry in entries], side_findings(items)
    return [
        name,
        *(_shares([one[0] for one in answers], labels) for answers in (plain, turned)),
        *(_shares([one[1] for one in answers], [up] * len(labels)) for answers, up in ((plain, True), (turned, False))),
        "mirrored" if notes else len(findings),
        "-" if notes else _found_when_swapped(items),
    ]


if __name__ == "__main__":
    folder = data_folder(__doc__)
    print("Percent of all images: as labelled / the opposite")
    print_table(
        ["Set", "Side", "Side, turned", "Way up", "Way up, turned", "Audit's findings", "Swapped subjects found"],
        (row(*one) for one in sets(folder)),
    )
    people = [analyse(photograph(person, eye)) for person in range(250) for eye in _OTHER]
    started = time.process_time()
    sided = sum(one.apparent_eye is not None for one in people)
    print(f"{1000 * (time.process_time() - started) / len(people):.2f} ms an eye")
    upside_down = sum(one.upright is False for one in people)
    print(f"Of {len(people)} simulated eyes, {sided} get a side and {upside_down} look upside down")
