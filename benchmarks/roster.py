"""How long a list of 100,000 made-up people takes to import and search, in CPU time."""

import argparse
import random
import string
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from openpyxl import Workbook

from benchmarks.tables import print_table
from irisdesk.formats.roster import read_roster
from irisdesk.service import Gallery


def rows_of(size: int) -> list[list[str]]:
    draw = random.Random(0)

    def word() -> str:
        return "".join(draw.choices(string.ascii_lowercase, k=7)).title()

    villages = [word() for _ in range(200)]
    people = (
        [f"P{number:06}", f"{word()} {word()}", draw.choice(villages), f"88{draw.getrandbits(36):011}", word()]
        for number in range(size)
    )
    return [["ID", "Name", "Village", "Card", "Household"], *people]


def timed(label: str, work: Callable[[], object]) -> list[str]:
    started = time.process_time()
    work()
    return [label, f"{time.process_time() - started:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    rows = rows_of(parser.parse_args().size)
    with tempfile.TemporaryDirectory() as folder, Gallery.throwaway() as gallery:
        text, workbook, book = Path(folder, "list.csv"), Path(folder, "list.xlsx"), Workbook(write_only=True)
        text.write_text("\n".join(map(",".join, rows)))
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(workbook)
        roster, (subject, name, _, card, _) = gallery.roster, rows[-1]
        timings = [
            timed("Import the CSV file", lambda: roster.add(read_roster(text))),
            timed("Import it again as a workbook", lambda: roster.add(read_roster(workbook))),
            timed("Show the first 200 still to come", lambda: roster.search(to_come=True, limit=200)),
            timed("Count who is still to come", roster.counts),
            timed("Search for the last person's name", lambda: roster.search(name, limit=200)),
            timed("Scan an ID", lambda: roster.scanned(subject)),
            timed("Scan a card's number", lambda: roster.scanned(card)),
        ]
    print_table(["With the list", "CPU seconds"], timings)


if __name__ == "__main__":
    main()
