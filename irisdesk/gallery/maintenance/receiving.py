"""Merges a bundle into a gallery. Each commit is sound by itself, and receiving again finishes an interrupted run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple

from irisdesk.core.messages import Code
from irisdesk.core.subjects import subject_key
from irisdesk.gallery.cases import CaseKind, CaseRow
from irisdesk.gallery.events import Action
from irisdesk.gallery.lineage import ID, lineage_of
from irisdesk.gallery.log import Change, Log, append_new
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.maintenance.conflicts import settle
from irisdesk.gallery.maintenance.erasing import (
    ErasedUid,
    all_erasures,
    ask_about_duplicates,
    bar,
    drop,
    erase_frames,
    erasures_with,
    is_erased,
)
from irisdesk.gallery.maintenance.person import Person
from irisdesk.gallery.maintenance.sending import sender_of
from irisdesk.gallery.store import Store
from irisdesk.runtime.progress import Progress
from irisdesk.runtime.threads import batched

_PEOPLE_A_COMMIT = 10  # a running station gets its turn between commits
# Equal in two files only if neither has anything about the person that the other lacks.
_SUMMARIES = """
    SELECT uid, id, coalesce(claimed, id), (SELECT versions FROM lineages WHERE subject = subjects.id),
           (SELECT group_concat(side || enrolled_at) FROM eyes WHERE subject = subjects.id)
    FROM subjects"""
_MATCHES = """SELECT uid, side, at, distance FROM matches
              CROSS JOIN eyes ON eye = eyes.id JOIN subjects ON subject = subjects.id"""


class Arrival(Code):
    ADDED = "added", "added"
    UPDATED = "updated", "updated"
    UNCHANGED = "unchanged", "unchanged"
    ERASED = "erased", "erased"
    CONFLICT = "conflict", "in conflict, and waiting for review"


class Received(NamedTuple):
    """What became of one person in a bundle."""

    subject: str
    outcome: Arrival


def receive(store: Store, operator: str, bundle: Store, progress: Progress) -> list[Received]:
    """Erasures go first, so that nobody is searched for among people who are gone."""
    return _Merge(store, operator, bundle).run(progress)


class _Merge:
    def __init__(self, store: Store, operator: str, bundle: Store) -> None:
        self._store, self._operator, self._bundle, self._sender = store, operator, bundle, sender_of(bundle)
        self._outcomes: dict[int, Received] = {}
        self._dropped: set[int] = set()
        self._notes: dict[str, list[Any]] = defaultdict(list)

    def run(self, progress: Progress) -> list[Received]:
        store = self._store
        known = set(store.file.query("SELECT uid, lower(id), as_duplicate FROM erased_uids"))
        news = [
            one
            for one in all_erasures(self._bundle)
            if not known & {(one.uid, subject_key(one.id), kind) for kind in (one.as_duplicate, False)}
        ]
        with store.change(self._operator) as change:
            entries = self._take_history(change)
            self._take_survivors(change, news)
            self._erase(change, news)
        self._read_notes()
        changed = self._changed_people()
        batches = list(batched(changed, _PEOPLE_A_COMMIT))
        for subjects in progress(batches, len(batches), "Receiving"):
            people = [Person.read(self._bundle, subject) for subject in subjects]
            store.templates.load_index()  # before the lock is taken
            with store.change(self._operator) as change:
                for person in people:
                    self._outcomes[person.uid] = Received(person.id, self._take(change, person))
                self._take_notes(change, subjects)
                naming.renew_holds(store)
        with store.change(self._operator) as change:
            self._take_notes(change, list(self._notes))
            rows = self._rows(news)
            counts = Counter(row.outcome.value for row in rows)
            if entries or counts[Arrival.ADDED] or counts[Arrival.UPDATED]:
                change.log(Action.RECEIVE, "", None, None, sent_by=self._sender.station_name, **counts)
        return rows

    def _take_history(self, change: Change) -> int:
        store, bundle, log = self._store, self._bundle, Log(self._bundle.file)
        entries = append_new(change.db, bundle.file)
        peer = f"peer:{self._sender.station_id}"
        # An older bundle lacks the last seal too, but it has no entry that is new.
        if (last_seal := store.site.get(peer, "")) == "" or entries:
            if not log.has_seal(last_seal):
                case = CaseRow.about(CaseKind.LOG_DIFFERS, (), last_seal[:16])
                store.cases.report(case, {"station": self._sender.station_name})
            store.site.put(peer, log.seal)
        texts = bundle.file.query("SELECT * FROM consent_texts")
        change.db.executemany("INSERT OR IGNORE INTO consent_texts VALUES (?, ?, ?)", texts)
        if cases := set(bundle.cases.all()) - {case._replace(derived=False) for case in store.cases.all()}:
            store.cases.add(cases)
            store.cases.drop_those_of_the_erased()
            for subject in {subject for case in cases for uid in case.uids if (subject := store.people.with_uid(uid))}:
                store.cases.unite(store.people.uids_of(subject))
            naming.allot_all(store)
        return entries

    def _take_survivors(self, change: Change, erased: Sequence[ErasedUid]) -> None:
        """They come before the erasure of their duplicates, which would otherwise take their recorded frames."""
        here = self._store.people.with_uid
        for one in erased:
            if here(one.uid) and not here(one.survivor) and (subject := self._bundle.people.with_uid(one.survivor)):
                person = Person.read(self._bundle, subject)
                self._outcomes[person.uid] = Received(person.id, self._take(change, person))

    def _erase(self, change: Change, erased: Sequence[ErasedUid]) -> None:
        store, going, barred = self._store, dict[str, ErasedUid](), list(erased)
        for one in erased:
            if subject := store.people.with_uid(one.uid):
                uids = store.people.uids_of(subject)
                if is_erased(store, uids, [other for other in erased if other.uid in uids]):
                    going[subject] = one
                    barred += [one._replace(uid=uid) for uid in uids]
                    lineage = lineage_of(store, subject)
                    if len(lineage.versions[ID]) > 1:  # the eraser may not have heard of the corrected ID
                        barred.append(one._replace(id=lineage.values()[ID]))
        claims = {store.people.get(subject).own_id for subject in going}
        # Someone who was erased at another station may be on this one's list, or in its recordings, and never enrolled.
        withdrawn = {one.id for one in barred if not one.as_duplicate}
        unclaimed = [one for one in withdrawn if all(rival[0] in going for rival in naming.claimants(store, one))]
        for subject in (one for one in unclaimed if not store.people.find(one)):
            erase_frames(store, subject, going).require_all(subject, is_stored=False)
        for subject, cause in going.items():
            frames = erase_frames(store, subject, going)
            frames.require_all(subject, is_stored=True)
            facts = {"recorded_frames": frames.removed, "also_enrolled_as": frames.also_enrolled_as or None}
            change.log(Action.ERASURE_RECEIVED, subject, None, None, sent_by=self._sender.station_name, **facts)
            self._dropped |= store.people.uids_of(subject)
            if not cause.as_duplicate:  # a case about a record from elsewhere would depend on the order of arrival
                ask_about_duplicates(store, subject, only_local=True)
        if erased:
            drop(change.db, [*going, *unclaimed], stay_listed=going.keys() - unclaimed)
            store.templates.forget_erased()
            bar(store, barred)
        for claimed in claims:
            naming.allot(store, claimed)

    def _changed_people(self) -> list[str]:
        """Most of an evening's bundle is known already, and is passed over without reading its images."""
        store, bundle = self._store, self._bundle
        with store.file.reading():
            here = {(uid, *rest) for uid, _, *rest in store.file.query(_SUMMARIES)}
            with_matches = {uid for uid, *_ in set(bundle.file.query(_MATCHES)) - set(store.file.query(_MATCHES))}
        changed = []
        for uid, subject, *rest in bundle.file.query(_SUMMARIES):
            if uid in self._outcomes:
                continue
            self._outcomes[uid] = Received(rest[0], Arrival.UNCHANGED)
            if (uid, *rest) not in here or uid in with_matches:
                changed.append(subject)
        return changed

    def _take(self, change: Change, person: Person) -> Arrival:
        store = self._store
        subjects = sorted({subject for uid in person.uids if (subject := store.people.with_uid(uid))})
        known = [Person.read(store, subject) for subject in subjects]
        joined = reduce(Person.joined, known, person)
        if is_erased(store, joined.uids):
            erased = erasures_with(store, joined.uids)
            if rest := joined.uids - {one.uid for one in erased}:  # the sender knew that these are the same person
                cause = min(erased, key=lambda one: one.as_duplicate)
                self._erase(change, [cause._replace(uid=uid) for uid in rest])
            return Arrival.ERASED
        if [(one.uids, one.lineage, one.matches) for one in known] == [(joined.uids, joined.lineage, joined.matches)]:
            return Arrival.UNCHANGED
        uid = settle(store, change, joined, subjects, received=True)
        is_new = not known and store.people.uids_of(store.people.with_uid(uid) or "") == person.uids
        return Arrival.ADDED if is_new else Arrival.UPDATED

    def _read_notes(self) -> None:
        held = set(self._store.file.query("SELECT entry, kind FROM notes"))
        for note in self._bundle.file.query("SELECT * FROM notes WHERE subject != ''"):
            if note[:2] not in held:
                for subject in filter(None, note[2:4]):
                    self._notes[subject_key(subject)].append(note)

    def _take_notes(self, change: Change, subjects: Iterable[str]) -> None:
        """Under the IDs that their people have here. Those about anyone who is not here stay out."""
        for subject in subjects:
            for entry, kind, *about, text in self._notes.pop(subject_key(subject), ()):
                here = [one and self._id_here(one) for one in about]
                if None not in here:
                    change.db.execute("INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?, ?)", (entry, kind, *here, text))

    def _id_here(self, subject: str) -> str | None:
        return next(filter(None, map(self._store.people.with_uid, self._bundle.people.uids_of(subject))), None)

    def _rows(self, erased: Sequence[ErasedUid]) -> list[Received]:
        people, cases = self._store.people, self._store.cases
        in_conflict = {uid for case in cases.open() if case.derived for uid in case.uids} - self._dropped
        in_conflict |= {uid for one in in_conflict for uid in people.uids_of(people.with_uid(one) or "")}
        erasures = {one.uid: Received(one.id, Arrival.ERASED) for one in erased if not people.with_uid(one.uid)}
        once_an_id = {row: uid for uid, row in erasures.items()}  # a merged person has several uids
        rows = [*((uid, row) for row, uid in once_an_id.items()), *self._outcomes.items()]
        return [row._replace(outcome=Arrival.CONFLICT) if uid in in_conflict else row for uid, row in rows]
