"""The gallery's templates on disk, and the in-memory index that follows them."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from irisdesk.core.eyes import Eye
from irisdesk.gallery.model import Candidate
from irisdesk.recognition import ALGORITHM, Index, Risk, Template, compare_many, fuse, sketch
from irisdesk.runtime.progress import Progress, silent
from irisdesk.storage.encrypted import EncryptedFile

_FEWEST_COMPARED, _MOST_COMPARED, _ONE_IN = 24, 100, 1000  # how many candidates the first pass keeps
_FEWEST_IF_QUICK = 8
_LOAD_BATCH = 8192
# The + keeps the planner off the algorithm's index, which would walk every eye.
_SELECT = "SELECT eyes.id, subject, side, bits FROM eyes JOIN templates ON eye = eyes.id WHERE +algorithm = ?"

# One row for a whole batch, since every row fetched costs a wait for the GIL.
_NEXT_SKETCHES = """SELECT max(id), json_group_array(eye), CAST(group_concat(bits, '') AS BLOB)
                    FROM (SELECT * FROM sketches WHERE id > ? ORDER BY id LIMIT ?)"""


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
            db.executemany(
                "REPLACE INTO sketches VALUES (NULL, ?, ?)", [(eye, sketch(one).tobytes()) for eye, one in eyes]
            )

    def fuse_samples(self, eye_id: int) -> None:
        """Make an eye's template anew from those of its images."""
        with self._file.writing() as db:
            sql = "SELECT template FROM samples WHERE eye = ? AND length(template) ORDER BY score DESC, id"
            fused = fuse([Template.from_bytes(bits) for (bits,) in db.execute(sql, (eye_id,))])
            db.execute("UPDATE eyes SET algorithm = ? WHERE id = ?", (ALGORITHM, eye_id))
            self.put([(eye_id, fused)])

    def of(self, subject: str) -> list[StoredTemplate]:
        return self._select("AND subject = ? ORDER BY side", subject)

    def newest(self, count: int) -> list[StoredTemplate]:
        return self._select("ORDER BY eyes.id DESC LIMIT ?", count)

    def near(self, probe: Template, quick: bool = False) -> list[StoredTemplate]:
        """Every template that could match `probe`, and some that do not. See `first_pass` for `quick`."""
        with self._file.reading():
            if (size := len(self)) <= _FEWEST_COMPARED:
                return self._select("")
            self.load_index()
            length = min(max(size // _ONE_IN, _FEWEST_IF_QUICK if quick else _FEWEST_COMPARED), _MOST_COMPARED)
            while True:
                ids = self._index.shortlist(probe, length, quick)
                found = self._select(f"AND eyes.id IN ({','.join('?' * len(ids))})", *ids)
                erased = set(ids) - {one.id for one in found}
                if not erased:
                    return found
                self._index.remove(erased)

    def load_index(self, progress: Progress = silent) -> None:
        """Catch up with whatever this or another process has stored."""
        with self._file.reading() as db:
            if self._rollbacks != self._file.rollbacks:
                self._index, self._last_loaded, self._rollbacks = Index(), 0, self._file.rollbacks
            self._index.reserve(len(self))
            newest = db.execute("SELECT coalesce(max(id), 0) FROM sketches").fetchone()[0]
            starts = range(self._last_loaded, newest, _LOAD_BATCH)
        for _ in progress(starts, len(starts), "Loading the gallery"):
            with self._file.reading() as db:  # a batch at a time, so that others get their turn
                last, eyes, bits = db.execute(_NEXT_SKETCHES, (self._last_loaded, _LOAD_BATCH)).fetchone()
                if last:
                    self._index.add(json.loads(eyes), bits)
                    self._last_loaded = last

    def _select(self, condition: str, *values: object) -> list[StoredTemplate]:
        rows = self._file.query(f"{_SELECT} {condition}", ALGORITHM, *values)
        return [
            StoredTemplate(eye_id, subject, Eye(side), Template.from_bytes(bits))
            for eye_id, subject, side, bits in rows
        ]


def ranked(probe: Template | None, stored: Sequence[StoredTemplate], risk: Risk) -> list[Candidate]:
    """Closest first."""
    comparisons = compare_many([one.template for one in stored], probe, risk)
    candidates = [Candidate(one.subject, one.eye, result) for one, result in zip(stored, comparisons, strict=True)]
    return sorted(candidates, key=lambda candidate: candidate.comparison.rank)
