"""The gallery's templates on disk, and the in-memory index that follows them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Integers
from irisdesk.core.eyes import Eye
from irisdesk.gallery.model import Candidate
from irisdesk.recognition import ALGORITHM, Risk, Template, compare_many, fuse
from irisdesk.recognition.index import PROMISING, QUICK, Index
from irisdesk.recognition.sketch import sketches
from irisdesk.runtime.progress import Progress, silent
from irisdesk.storage.encrypted import EncryptedFile

EXACT_UP_TO = 128  # eyes, all of which are compared in full
_FEWEST_COMPARED, _MOST_COMPARED, _ONE_IN = 24, 50, 10_000  # how many candidates the index gives
_LOAD_BATCH = 8192
# The + keeps the planner off the algorithm's index, which would walk every eye.
_SELECT = "SELECT eyes.id, subject, side, bits FROM eyes JOIN templates ON eye = eyes.id WHERE +algorithm = ?"

# One row for a whole batch, since every row fetched costs a wait for the GIL.
_NEXT_SKETCHES = """SELECT max(id), group_concat(eye), CAST(group_concat(bits, '') AS BLOB)
                    FROM (SELECT * FROM sketches WHERE id > ? ORDER BY id LIMIT ?)"""

Fusions = Mapping[tuple[bytes, ...], Template]  # by the bytes of the templates that each was fused from


class StoredTemplate(NamedTuple):
    id: int
    subject: str
    eye: Eye
    template: Template


class Templates:
    """Only templates of the current algorithm are ever read."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file
        self._index = Index()
        self._last_loaded = 0
        self._rollbacks = file.rollbacks

    def __len__(self) -> int:
        return int(self._file.query("SELECT count FROM counters WHERE name = 'eyes'")[0][0])

    def put(self, eyes: Sequence[tuple[int, Template]]) -> None:
        with self._file.writing() as db:
            db.executemany("REPLACE INTO templates VALUES (?, ?)", [(eye, one.to_bytes()) for eye, one in eyes])
            drawn = zip(eyes, sketches([one.words for _, one in eyes]), strict=True)
            db.executemany(
                "REPLACE INTO sketches VALUES (NULL, ?, ?)", [(eye, row.tobytes()) for (eye, _), row in drawn]
            )

    def fuse_samples(self, eye_id: int, done: Fusions | None = None) -> None:
        """Make an eye's template anew from those of its images, unless just that has been `done`."""
        with self._file.writing() as db:
            sql = "SELECT template FROM samples WHERE eye = ? AND length(template) ORDER BY score DESC, id"
            parts = tuple(bits for (bits,) in db.execute(sql, (eye_id,)))
            fused = (done or {}).get(parts) or fuse([Template.from_bytes(bits) for bits in parts])
            db.execute("UPDATE eyes SET algorithm = ? WHERE id = ?", (ALGORITHM, eye_id))
            self.put([(eye_id, fused)])

    def of(self, *subjects: str) -> list[StoredTemplate]:
        return self._select(f"AND subject IN ({','.join('?' * len(subjects))}) ORDER BY subject, side", *subjects)

    def newest(self, count: int) -> list[StoredTemplate]:
        return self._select("ORDER BY eyes.id DESC LIMIT ?", count)

    def numbered(self, ids: Iterable[int]) -> list[StoredTemplate]:
        """Those of them that are still stored, oldest first."""
        return self._select("AND eyes.id IN (SELECT value FROM json_each(?)) ORDER BY eyes.id", json.dumps(list(ids)))

    def near(self, probe: Template) -> list[StoredTemplate]:
        """Every template that could match `probe`, and some that do not."""
        with self._file.reading():
            if (size := len(self)) <= EXACT_UP_TO:
                return self._all()
            return self.numbered(self.load_index().shortlist(probe, length=shortlist_length(size)))

    def near_any(self, probes: Sequence[Template]) -> list[StoredTemplate]:
        """Like `near`, but quicker for each probe. Above `EXACT_UP_TO`, it looks no further round than 40 degrees."""
        with self._file.reading():
            if (size := len(self)) <= EXACT_UP_TO:
                return self._all()
            length = len(probes) * shortlist_length(size)
            return self.numbered(self.load_index().shortlist(*probes, length=length, sweep=QUICK, least=PROMISING))

    def load_index(self, progress: Progress = silent) -> Index:
        """Catch up with whatever this or another process has stored or erased."""
        with self._file.reading() as db:
            if self._rollbacks != self._file.rollbacks:
                self._index, self._last_loaded, self._rollbacks = Index(), 0, self._file.rollbacks
            newest = db.execute("SELECT coalesce(max(id), 0) FROM sketches").fetchone()[0]
            starts = range(self._last_loaded, newest, _LOAD_BATCH)
        for _ in progress(starts, len(starts), "Loading the gallery"):
            with self._file.reading() as db:  # a batch at a time, so that others get their turn
                last, eyes, bits = db.execute(_NEXT_SKETCHES, (self._last_loaded, _LOAD_BATCH)).fetchone()
                if last:
                    self._index.add(_numbers(eyes), bits)
                    self._last_loaded = last
        with self._file.reading() as db:
            if len(self._index) > len(self):
                self._index.keep_only(_numbers(db.execute("SELECT group_concat(eye) FROM sketches").fetchone()[0]))
            return self._index

    def forget_erased(self) -> None:
        """Overwrite their sketches in memory now, not at the next search."""
        if len(self._index):
            self.load_index()

    def _all(self) -> list[StoredTemplate]:
        self.forget_erased()
        return self._select("")

    def _select(self, condition: str, *values: object) -> list[StoredTemplate]:
        rows = self._file.query(f"{_SELECT} {condition}", ALGORITHM, *values)
        return [
            StoredTemplate(eye_id, subject, Eye(side), Template.from_bytes(bits))
            for eye_id, subject, side, bits in rows
        ]


def shortlist_length(size: int) -> int:
    return min(max(size // _ONE_IN, _FEWEST_COMPARED), _MOST_COMPARED)


def _numbers(listed: str | None) -> Integers:
    return np.fromstring(listed or "", np.int64, sep=",")


def compared(probe: Template | None, stored: Sequence[StoredTemplate], risk: Risk) -> list[Candidate]:
    comparisons = compare_many([one.template for one in stored], probe, risk)
    return [Candidate(one.subject, one.eye, result) for one, result in zip(stored, comparisons, strict=True)]


def ranked(probe: Template | None, stored: Sequence[StoredTemplate], risk: Risk) -> list[Candidate]:
    """Closest first."""
    return sorted(compared(probe, stored, risk), key=lambda candidate: candidate.comparison.rank)
