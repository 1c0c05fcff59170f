"""The review queue: what a supervisor has to decide, the evidence for it, and the decisions."""

import json
import secrets
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text, subject_id, subject_key
from irisdesk.formats.images import decode_image
from irisdesk.gallery import Action, Subject
from irisdesk.gallery import lineage as keys
from irisdesk.gallery.cases import CaseDecision, CaseKind, CaseRow
from irisdesk.gallery.lineage import lineage_of
from irisdesk.gallery.log import Change
from irisdesk.gallery.maintenance import correcting, naming
from irisdesk.gallery.maintenance.conflicts import details_case
from irisdesk.gallery.maintenance.correcting import CorrectionFault
from irisdesk.gallery.maintenance.erasing import erase
from irisdesk.gallery.maintenance.person import EyeGroup, Person
from irisdesk.recognition import Comparison, compare
from irisdesk.recognition.remounting import remounted
from irisdesk.service.actor import Acting
from irisdesk.service.people import field_details
from irisdesk.service.roles import Right

__all__ = ["Case", "CaseDecision", "CaseEvidence", "CaseEye", "CaseKind", "Cases", "EyePair"]
MERGE, SPLIT, CORRECT, ERASE, DISMISS = CaseDecision
_DECISIONS = {
    CaseKind.SHARED_ID: (MERGE, CORRECT, ERASE),
    CaseKind.DUPLICATE: (MERGE, SPLIT, ERASE, DISMISS),
    CaseKind.MIXED_EYES: (SPLIT, ERASE, DISMISS),
    CaseKind.ERASED_ID: (CORRECT, ERASE, DISMISS),
    CaseKind.ERASED_EYES: (ERASE, DISMISS),
    CaseKind.LOG_DIFFERS: (DISMISS,),
    CaseKind.DETAILS_DIFFER: (CORRECT, DISMISS),
    CaseKind.ASKED: (SPLIT, CORRECT, ERASE, DISMISS),
    CaseKind.FINDING: (SPLIT, CORRECT, ERASE, DISMISS),
    CaseKind.EXCEPTION: (CORRECT, ERASE, DISMISS),
}  # the most urgent first


@dataclass(frozen=True)
class Case:
    """Something that waits for a supervisor.

    Attributes:
        id: The same at every station.
        kind: What it is about.
        people: The one or two records. While an ID is in dispute, a record's `id` is marked and `claimed` is the ID.
        facts: Codes that whoever filed it gave: `poor` and `missing` sides, a `finding`, a `station`.
        decisions: What can be done about it. Dismissing approves an exception, and says of a duplicate or an erased
            ID that these are different people.
    """

    id: str
    kind: CaseKind
    people: tuple[Subject, ...]
    facts: Mapping[str, Any]
    decisions: tuple[CaseDecision, ...]
    _row: CaseRow = field(repr=False, compare=False)

    @property
    def subjects(self) -> list[str]:
        """The IDs that the people were given."""
        return [person.own_id for person in self.people]


@dataclass(frozen=True)
class CaseEye:
    """One eye in a record. A record that mixes people has several for a side."""

    subject: str
    number: int  # among that record's eyes, for `Cases.split`
    side: Eye
    images: int
    # Of the best image; there is none if the eye was loaded as a template.
    image: Grey | None
    centre: complex
    score: float | None
    taken_at: str
    operator: str
    exception: str


@dataclass(frozen=True)
class EyePair:
    first: CaseEye
    second: CaseEye
    comparison: Comparison
    remounted: bool  # they match only if one is mirrored or turned


@dataclass(frozen=True)
class CaseEvidence:
    eyes: list[CaseEye]
    pairs: list[EyePair]  # closest first
    disputed: dict[str, list[str]]  # "id", "name" or a field's name, with the values that stations gave


class Cases(Acting):
    """`Gallery.cases`. A decision needs a reason and `Right.DECIDE`, is logged, and travels in bundles."""

    def open(self) -> list[Case]:
        """The most urgent kinds first."""
        with self._store.file.reading():
            rows = self._store.cases.open()
            sharing = {row.uids for row in rows if row.kind == CaseKind.SHARED_ID}
            # Whatever settles the ID settles that too, or leaves it to be asked next.
            rows = [row for row in rows if not (row.kind == CaseKind.DUPLICATE and row.uids in sharing)]
            cases = list(filter(None, map(self._case, sorted(rows, key=lambda row: row.id))))
            # An erased person may have had several uids, and one answer serves for them all.
            cases = list({case.people if case.kind is CaseKind.ERASED_ID else case.id: case for case in cases}.values())
            return sorted(cases, key=lambda case: (list(_DECISIONS).index(case.kind), sorted(case.subjects), case.id))

    def get(self, case_id: str) -> Case:
        with self._store.file.reading():
            rows = (row for row in self._store.cases.open() if row.id == case_id.strip().lower())
            if case := next(filter(None, map(self._case, rows)), None):
                return case
        raise InputError(f"{self._store.file.path}: no case {case_id!r} is open; it may have been decided already")

    def evidence(self, case: Case) -> CaseEvidence:
        with self._store.file.reading():
            people = {one.id: Person.read(self._store, one.id) for one in self.get(case.id).people}
        groups = [
            (_case_eye(subject, number, person, group), group)
            for subject, person in people.items()
            for number, group in enumerate(person.groups)
        ]
        pairs = [
            _pair(*first, *second)
            for first, second in combinations(groups, 2)
            if len(people) == 1 or first[0].subject != second[0].subject
        ]
        disputed = {
            key.removeprefix(keys.FIELD): values
            for person in people.values()
            for key, values in person.lineage.disputed().items()
        }
        return CaseEvidence([eye for eye, _ in groups], sorted(pairs, key=lambda pair: pair.comparison.rank), disputed)

    def report(self, subjects: Sequence[str], finding: str = "") -> bool:
        """File what an audit found. What was filed or decided before is not asked again.

        Args:
            subjects: One ID, or two. Any that is not enrolled, as after an erasure, files nothing.
            finding: A code, and never typed text. Leave it out for two IDs that seem to be one person.

        Returns:
            Whether the case is open now.
        """
        with self._change(Right.AUDIT):
            people = [self._store.people.find(subject) for subject in subjects]
            uids = {self._store.people.uid_of(person.id) for person in people if person}
            if None in people or len(uids) not in ((1, 2) if finding else (2,)):
                return False
            row = CaseRow.about(CaseKind.FINDING if finding else CaseKind.DUPLICATE, uids, finding)
            self._store.cases.report(row, {"finding": finding} if finding else {})
            return not self._store.cases.is_decided(row)

    def ask(self, subjects: Sequence[str]) -> Case:
        """Open a case about one record, to split it, or about two, to merge them, whatever was decided before."""
        with self._change(Right.DECIDE):
            people = self._store.people
            uids = {people.uid_of(people.get(subject).id) for subject in subjects}
            if len(uids) != len(subjects) or len(uids) not in (1, 2):
                raise InputError("give the ID of one person, or those of two")
            kind = CaseKind.DUPLICATE if len(uids) == 2 else CaseKind.ASKED
            self._store.cases.report(row := CaseRow.about(kind, uids, secrets.token_hex(8)), {})
            return self.get(row.id)

    def dismiss(self, case: Case, reason: str) -> None:
        """Leave the records as they are, and let those that were held be recognised."""
        with self._deciding(case, DISMISS, reason):
            pass

    def merge(self, case: Case, keep: str, reason: str) -> None:
        """Make the two records one. The ID, name, consent and fields of `keep` stand, and the other's fill gaps."""
        with self._deciding(case, MERGE, reason) as (change, now):
            kept = _one_of(now, keep)
            correcting.merge(self._store, change, kept, next(one.id for one in now.people if one.id != kept))

    def split(self, case: Case, subject: str, eyes: Collection[int], new_id: str, reason: str, name: str = "") -> None:
        """Move some eyes, by their `CaseEye.number`, to a new person. Consent and fields stay with the old record."""
        with self._deciding(case, SPLIT, reason, new_id) as (change, now):
            details = subject_id(new_id), checked_text(name, "name")
            correcting.split(self._store, change, _one_of(now, subject), eyes, *details)

    def correct(
        self,
        case: Case,
        subject: str,
        reason: str,
        *,
        new_id: str | None = None,
        name: str | None = None,
        fields: Mapping[str, str] | None = None,
    ) -> None:
        """Change a record's details. For two people under one ID, give one of them a `new_id`."""
        details = field_details(fields or {})
        details |= {} if name is None else {keys.NAME: checked_text(name, "name")}
        details |= {} if new_id is None else {keys.ID: subject_id(new_id)}
        about_the_id = case.kind in (CaseKind.SHARED_ID, CaseKind.ERASED_ID)
        if not details or (about_the_id and subject_key(new_id or case.subjects[0]) == subject_key(case.subjects[0])):
            raise InputError((CorrectionFault.SAME_ID if about_the_id else CorrectionFault.NO_CHANGE).about())
        with self._deciding(case, CORRECT, reason) as (change, now):
            correcting.correct(self._store, change, _one_of(now, subject), details)

    def erase(self, case: Case, subject: str, reason: str) -> None:
        """Erase one record. Of two in a conflict, the other keeps its frames, and the ID is not barred.

        The reason is kept only for a duplicate, since otherwise it is text about someone who is erased.
        """
        self._require(Right.DECIDE)
        now = self._checked(case, ERASE, reason)
        going = _one_of(now, subject)
        staying = [self._store.people.uid_of(one.id) for one in now.people if one.id != going]
        is_duplicate = now.kind is CaseKind.DUPLICATE

        def along(change: Change) -> None:
            self._log(change, now, ERASE, reason if is_duplicate else "", staying)

        erase(
            self._store, self._operator, going, as_duplicate=is_duplicate or now.kind is CaseKind.SHARED_ID, along=along
        )

    def _case(self, row: CaseRow) -> Case | None:
        people, kind = self._store.people, CaseKind(row.kind)
        subjects = [subject for uid in row.uids if (subject := people.with_uid(uid))]
        if len(set(subjects)) != len(row.uids) - (kind is CaseKind.ERASED_ID):
            return None  # it came ahead of its people
        if kind is CaseKind.DETAILS_DIFFER:
            present = details_case(row.first, lineage_of(self._store, subjects[0]))
            if present is None or present.matter != row.matter:
                return None  # someone has typed the details anew since
        records = tuple(sorted(map(people.get, subjects), key=lambda one: (one.held, one.id)))
        return Case(row.id, kind, records, json.loads(row.reported or "{}"), _DECISIONS[kind], row)

    def _checked(self, case: Case, decision: CaseDecision, reason: str) -> Case:
        checked_text(reason, "reason", required=True)
        if decision not in case.decisions:
            raise InputError(f"this case is not settled by '{decision}'; choose from {', '.join(case.decisions)}")
        return self.get(case.id)

    @contextmanager
    def _deciding(
        self, case: Case, decision: CaseDecision, reason: str, split_off: str = ""
    ) -> Iterator[tuple[Change, Case]]:
        store = self._store
        with self._change(Right.DECIDE) as change:
            now = self._checked(case, decision, reason)
            uids = [store.people.uid_of(one.id) for one in now.people]
            # A conflict that is really put right goes by itself, and one that is not must stay open.
            if decision is DISMISS or now._row.reported:
                store.cases.decide(now._row, decision, change.operator)
            if decision is DISMISS and now.kind is CaseKind.ERASED_ID:
                store.cases.clear_of_erasures(now.subjects[0], uids[0], change.operator)
            yield change, now
            naming.allot_all(store)
            if split_off:  # a note is erased with at most two people, and this one is sure to be about them
                uids.insert(0, store.people.uid_of(subject_id(split_off)))
            self._log(change, now, decision, reason, uids)

    def _log(self, change: Change, case: Case, decision: CaseDecision, reason: str, uids: Sequence[int]) -> None:
        about = tuple(dict.fromkeys(filter(None, map(self._store.people.with_uid, uids))))
        notes, people = {"reason": checked_text(reason, "reason")}, [one.id for one in case.people]
        subject = next(iter(about or people), "")
        change.log(
            Action.CASE_DECIDED, subject, notes, about, case=case.id, kind=case.kind, decision=decision, people=people
        )


def _one_of(case: Case, subject: str) -> str:
    for person in case.people:
        if subject_key(person.id) == subject_key(subject):
            return person.id
    raise InputError(
        f"case {case.id} is not about {subject!r}, but {' and '.join(repr(one.id) for one in case.people)}"
    )


def _case_eye(subject: str, number: int, person: Person, group: EyeGroup) -> CaseEye:
    best = group.captures[0]
    if not best.png:
        return CaseEye(subject, number, group.side, 0, None, 0j, None, "", "", "")
    taken_at, operator, _, _, exception, *_ = json.loads(person.values[best.key])
    picture = decode_image(best.png), complex(best.x, best.y), best.score
    return CaseEye(subject, number, group.side, len(group.captures), *picture, taken_at, operator, exception)


def _pair(first: CaseEye, first_group: EyeGroup, second: CaseEye, second_group: EyeGroup) -> EyePair:
    reference, probe = first_group.template, second_group.template
    comparison = compare(reference, probe)
    for other in remounted(probe) if probe and not comparison.match else ():
        if (turned := compare(reference, other)).match:
            return EyePair(first, second, turned, True)
    return EyePair(first, second, comparison, False)
