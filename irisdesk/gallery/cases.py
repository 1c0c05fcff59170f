"""The review queue's table. A case is about uids, so it is the same case at every station."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from irisdesk.core.clock import now
from irisdesk.core.messages import Code
from irisdesk.storage.encrypted import EncryptedFile

# Pools two stations' copies of a case. Of two decisions, both stations keep the same one.
_FILE = """INSERT INTO cases VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
           derived = max(derived, excluded.derived),
           reported = coalesce(min(reported, excluded.reported), reported, excluded.reported),
           decision = coalesce(min(decision, excluded.decision), decision, excluded.decision)"""
_ABOUT = "(first = ?1 OR second = ?1)"


class CaseKind(Code):
    DUPLICATE = "duplicate", "one person may be under two IDs"
    SHARED_ID = "shared_id", "two people may be under one ID"
    ERASED_ID = "erased_id", "this ID was erased at one station and enrolled at another"
    ERASED_EYES = "erased_eyes", "the same eyes were erased under another ID"
    MIXED_EYES = "mixed_eyes", "this record holds eyes that do not match each other"
    DETAILS_DIFFER = "details_differ", "two stations gave this person different details"
    EXCEPTION = "exception", "enrolled with a poor image or a missing eye"
    FINDING = "finding", "an audit found something"
    ASKED = "asked", "a supervisor asked to look at this record"
    LOG_DIFFERS = "log_differs", "a station's log no longer holds what it sent before"


class CaseDecision(Code):
    MERGE = "merge", "merged"
    SPLIT = "split", "split"
    CORRECT = "correct", "corrected"
    ERASE = "erase", "erased"
    DISMISS = "dismiss", "dismissed"


class CaseRow(NamedTuple):
    kind: str
    first: int
    second: int
    matter: str = ""
    derived: bool = False
    reported: str | None = None
    decision: str | None = None

    @classmethod
    def about(cls, kind: CaseKind, uids: Collection[int], matter: str = "") -> "CaseRow":
        return cls(kind, min(uids, default=0), max(uids, default=0), matter)

    @property
    def id(self) -> str:
        return hashlib.sha256(json.dumps(self[:4]).encode()).hexdigest()[:8]

    @property
    def is_dismissed(self) -> bool:
        return self.decision is not None and json.loads(self.decision)[-1] == CaseDecision.DISMISS

    @property
    def uids(self) -> tuple[int, ...]:
        return tuple(sorted({self.first, self.second} - {0}))


class CaseTable:
    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def open(self, uid: int | None = None) -> list[CaseRow]:
        if uid is None:
            return self._select("decision IS NULL AND derived IN (0, 1)")
        return self._select(f"{_ABOUT} AND +decision IS NULL", uid)

    def all(self) -> list[CaseRow]:
        return self._select("true")

    def is_decided(self, case: CaseRow) -> bool:
        return bool(self._select("(kind, first, second, matter) = (?, ?, ?, ?) AND decision IS NOT NULL", *case[:4]))

    def add(self, cases: Iterable[CaseRow]) -> None:
        with self._file.writing() as db:
            db.executemany(_FILE, cases)

    def report(self, case: CaseRow, facts: Mapping[str, Any]) -> None:
        self.add([case._replace(reported=json.dumps(facts, sort_keys=True))])

    def decide(self, case: CaseRow, decision: CaseDecision, operator: str) -> None:
        self.add([case._replace(decision=json.dumps([now(), operator, decision]))])

    def clear_of_erasures(self, subject: str, uid: int, operator: str) -> None:
        """This record may have the ID, although records under it were erased."""
        for (erased,) in self._file.query("SELECT uid FROM erased_uids WHERE id = ?", subject):
            self.decide(CaseRow.about(CaseKind.ERASED_ID, (erased, uid)), CaseDecision.DISMISS, operator)

    def derive(self, uid: int, kinds: Collection[CaseKind], found: Iterable[CaseRow]) -> None:
        """Replaces what was found of these kinds about a person before."""
        with self._file.writing() as db:
            chosen = uid, json.dumps(list(kinds))
            db.execute(
                f"UPDATE cases SET derived = 0 WHERE {_ABOUT} AND kind IN (SELECT value FROM json_each(?2))", chosen
            )
            db.execute(
                f"DELETE FROM cases WHERE {_ABOUT} AND NOT derived AND coalesce(reported, decision) IS NULL", (uid,)
            )
            self.add(case._replace(derived=True) for case in found)

    def unite(self, uids: Collection[int]) -> None:
        """These are now one person, who is known by the smallest."""
        with self._file.writing() as db:
            for old in set(uids) - {min(uids)}:
                cases = self._select(_ABOUT, old)
                db.execute(f"DELETE FROM cases WHERE {_ABOUT}", (old,))
                for case in cases:
                    now_about = {min(uids) if uid == old else uid for uid in case.uids}
                    if len(now_about) == len(case.uids):  # otherwise it asked whether they were one
                        self.add([case._replace(first=min(now_about), second=max(now_about))])

    def drop_those_of_the_erased(self) -> None:
        """It stays decided that someone is not the erased person who had their ID."""
        gone = "({0} IN (SELECT uid FROM erased_uids) AND {0} NOT IN (SELECT uid FROM subjects))"
        first, second = gone.format("first"), gone.format("second")
        with self._file.writing() as db:
            sql = f"DELETE FROM cases WHERE iif(kind = ?, {first} AND {second}, {first} OR {second})"
            db.execute(sql, (CaseKind.ERASED_ID,))

    def _select(self, condition: str, *values: object) -> list[CaseRow]:
        return list(map(CaseRow._make, self._file.query(f"SELECT * FROM cases WHERE {condition}", *values)))
