"""What the Gallery tab, the log and the day's report cost at a large site: `python -m benchmarks.browsing`.

The people are made up, and have no templates, which none of these read.
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path

from benchmarks.processes import PASSPHRASE
from benchmarks.tables import print_table
from irisdesk import Gallery
from irisdesk.gallery import Action
from irisdesk.gallery.history import LogFilter
from irisdesk.gallery.listing import Listing, Only, Order
from irisdesk.gallery.log import append
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM
from irisdesk.reports.day import day_report

_PAGE, _PEOPLE_A_DAY = 200, 1000
_PERSON = "INSERT INTO subjects (id, name, operator, enrolled_at, consent_note, uid) VALUES (?, ?, ?, ?, '', ?)"


def fill(path: Path, count: int) -> None:
    """Each person has two eyes, a field and two entries in the log."""
    draw, now = random.Random(1), datetime.now(UTC)
    people = [
        (
            f"{number:07}",
            draw.randbytes(8).hex(),
            f"operator {number % 9}",
            (now - timedelta((count - number) / _PEOPLE_A_DAY)).isoformat(timespec="seconds"),
            number,
        )
        for number in range(count)
    ]
    facts = {Action.ENROL: {"eye": "left"}, Action.ATTEMPT: {"outcome": "saved", "seconds": 70, "retakes": 0}}
    with closing(Store.open(path, PASSPHRASE, create=True)) as store, store.file.writing() as db:
        db.executemany(_PERSON, people)
        for side in ("left", "right"):
            db.execute("INSERT INTO eyes SELECT NULL, id, ?, enrolled_at, ? FROM subjects", (side, ALGORITHM))
        db.execute("INSERT INTO fields SELECT id, 'Village', 'Village ' || (uid % 500) FROM subjects")
        entries = (
            (draw.getrandbits(63), at, operator, action, subject, json.dumps(facts[action]), f"desk {number % 3}")
            for subject, _, operator, at, number in people
            for action in facts
        )
        append(db, entries)


def tasks(gallery: Gallery) -> Iterator[tuple[str, list[Callable[[], object]]]]:
    def people(*listings: Listing) -> list[Callable[[], object]]:
        return [partial(gallery.people.listed, listing, None, _PAGE) for listing in listings]

    def entries(*filters: LogFilter) -> list[Callable[[], object]]:
        return [partial(gallery.history.latest, wanted, _PAGE) for wanted in filters]

    yield "A page of people, by ID", people(Listing(), Listing(descending=True))
    yield "The same, in another order", people(*(Listing(order=one, descending=True) for one in Order))
    yield "Search IDs, names and fields", people(Listing("nobody"), Listing("Village"), Listing("7", "Village"))
    yield "Filter people", people(*(Listing(only=only) for only in Only))
    yield "A page of the log", entries(LogFilter())
    yield "Search the whole log in vain", entries(LogFilter(person="nobody"), LogFilter(actions=[Action.ERASE]))
    yield "List its stations and operators", [gallery.history.stations_and_operators]
    yield "Check its chain", [gallery.log.breaks]
    yield "Report today", [partial(day_report, gallery, date.today(), date.today())]
    yield "Report every day", [partial(day_report, gallery)]


def processor_seconds(task: Callable[[], object]) -> float:
    started = time.process_time()
    task()
    return time.process_time() - started


def main(count: int, path: Path) -> None:
    if not path.exists():
        fill(path, count)
    with Gallery.open(path, PASSPHRASE) as gallery:
        rows = ([name, f"{max(map(processor_seconds, steps)):.3f}"] for name, steps in tasks(gallery))
        print_table(["Task", "Processor seconds, at most"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=500_000)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep the gallery here, for the next run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        main(arguments.people, arguments.keep or Path(name) / "site.irisdb")
