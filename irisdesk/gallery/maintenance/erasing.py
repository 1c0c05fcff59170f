"""Removing a person from the gallery and from its recordings."""

import json
import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from irisdesk.analysis import analyse_eyes
from irisdesk.core.arrays import Flags
from irisdesk.core.errors import ErasureError, GalleryError, InputError
from irisdesk.core.messages import Message
from irisdesk.core.subjects import subject_key
from irisdesk.gallery.cases import CaseKind, CaseRow
from irisdesk.gallery.events import BY_ID_ONLY, Action, LogEntry
from irisdesk.gallery.log import Change
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.recordings import RecordingTrouble
from irisdesk.gallery.roster import NO_EYES_NOTE
from irisdesk.gallery.searching import enrolled_as
from irisdesk.gallery.store import Store
from irisdesk.gallery.templates import EXACT_UP_TO
from irisdesk.recognition import ALGORITHM, Risk, Stack, Template
from irisdesk.runtime.threads import batched
from irisdesk.storage.cipher import Connection
from irisdesk.storage.recordings import Recording

_COMPARED_AT_ONCE = 512
_SAMPLED, _USUAL_SHARE = 40, 0.15
_WITH_TYPED_TEXT = ("subjects", "missing_eyes", "notes", "fields", "lineages", "roster")
_BAR = """INSERT INTO erased_uids VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
          at = min(at, excluded.at), survivor = max(survivor, excluded.survivor),
          as_duplicate = min(as_duplicate, excluded.as_duplicate)"""


class ErasedUid(NamedTuple):
    """What tells every station that a person is erased."""

    uid: int
    id: str
    at: str
    as_duplicate: bool = False
    survivor: int = 0


class FramesErased(NamedTuple):
    removed: int
    troubles: list[Message]  # what could not be reached
    by_id_only: bool  # there was no eye to search with
    also_enrolled_as: list[str]  # other records of the same eyes, whose frames stay

    def require_all(self, subject: str, is_stored: bool) -> None:
        if self.troubles:
            left = "some recordings may show them"
            left = "their record is kept, and some recordings may still show them" if is_stored else left
            causes = "; also, ".join(trouble.english for trouble in self.troubles)
            raise ErasureError(f"{subject} is not erased yet: {left}. Put this right and erase again: {causes}")


def erase(
    store: Store,
    operator: str,
    subject: str,
    even_if_absent: bool = False,
    as_duplicate: bool = False,
    along: Callable[[Change], object] | None = None,
) -> LogEntry:
    """Recordings go first. Until all are reached the person stays, since their eyes are needed to try again.

    What `along` writes, once the person is gone, is part of the same commit.
    """
    store.clear_drafts()
    if len(store.templates) > EXACT_UP_TO:
        store.templates.load_index()  # before the lock is taken
    with store.change(operator) as change:
        known = store.people.get(subject) if store.people.claiming(subject) else store.people.find(subject)
        images, frames = len(store.samples.of(subject)), erase_frames(store, subject)
        if not (known or frames.removed or frames.troubles or even_if_absent or _is_known_of(store, subject)):
            raise InputError(
                f"{store.file.path}: nobody is enrolled as {subject!r}; --even-if-absent keeps the ID out all the same"
            )
        subject = known.id if known else subject
        if frames.troubles:
            facts = {"recorded_frames": frames.removed, "out_of_reach": len(frames.troubles)}
            receipt = change.log(Action.ERASE_UNFINISHED, subject, None, None, **facts)
        else:
            receipt = change.log(
                Action.ERASE,
                subject,
                templates=len(known.eyes) if known else 0,
                images=images,
                recorded_frames=frames.removed,
                recordings_searched=BY_ID_ONLY if frames.by_id_only else None,
                also_enrolled_as=frames.also_enrolled_as or None,
            )
            uids = store.people.uids_of(subject) or store.site.get(given_up_key(subject)) or {secrets.randbits(63)}
            own_id = known.own_id if known else subject
            survivor = min(map(store.people.uid_of, frames.also_enrolled_as), default=0)
            if not as_duplicate:
                ask_about_duplicates(store, subject)
            drop(change.db, [subject], stay_listed=[subject] if as_duplicate else ())
            store.templates.forget_erased()
            if along:
                along(change)
            bar(store, [ErasedUid(uid, own_id, receipt.at, as_duplicate, survivor) for uid in uids])
    frames.require_all(subject, known is not None)
    return receipt


def given_up_key(subject: str) -> str:
    """The setting that holds the uids of someone whom a restore dropped, and who may yet be erased."""
    return f"given_up:{subject_key(subject)}"


def ask_about_duplicates(store: Store, subject: str, only_local: bool = False) -> None:
    """Before a record in an undecided conflict goes. Whether its owner withdrew under both IDs is not guessed."""
    for uid in store.people.uids_of(subject):
        for case in store.cases.open(uid):
            if case.kind == CaseKind.DUPLICATE:
                (other,) = set(case.uids) - {uid}
                if not (only_local and naming.was_received(store, store.people.with_uid(other) or subject)):
                    _ask_about(store, other, erased=uid)


def _ask_about(store: Store, survivor: int, erased: int) -> None:
    store.cases.report(CaseRow.about(CaseKind.ERASED_EYES, [survivor], f"{erased:x}"), {})


def bar(store: Store, erased: Sequence[ErasedUid]) -> None:
    """Keeps records that were dropped from coming back, and their IDs from being used without new consent."""
    with store.file.writing() as db:
        for one in erased:
            both = [one, *erasures_with(store, [one.uid])]
            if not all(each.as_duplicate for each in both):  # one station saw a duplicate, and another a withdrawal
                for survivor in {each.survivor for each in both if each.as_duplicate} - {0}:
                    _ask_about(store, survivor, one.uid)
            db.execute(_BAR, one)
        store.cases.drop_those_of_the_erased()
        for claimed in {one.id for one in erased}:
            naming.allot(store, claimed)
        naming.renew_holds(store)


def all_erasures(store: Store) -> list[ErasedUid]:
    return list(map(ErasedUid._make, store.file.query("SELECT * FROM erased_uids ORDER BY id")))


def erasures_with(store: Store, uids: Collection[int]) -> list[ErasedUid]:
    sql = "SELECT * FROM erased_uids WHERE uid IN (SELECT value FROM json_each(?))"
    return list(map(ErasedUid._make, store.file.query(sql, json.dumps(list(uids)))))


def is_erased(store: Store, uids: Collection[int], also: Iterable[ErasedUid] = ()) -> bool:
    """A person stays if all that was erased is a duplicate record, which another station merged instead."""
    known = [*erasures_with(store, uids), *also]
    return any(not one.as_duplicate for one in known) or {one.uid for one in known} >= set(uids)


def drop(db: Connection, subjects: Collection[str], stay_listed: Collection[str] = ()) -> None:
    """The part of an erasure that lies in the gallery's own file."""
    if not subjects:
        return
    # A record under a marked ID may not be the person on the list, so their row stays.
    db.executemany("DELETE FROM roster WHERE id = ?", zip(set(subjects).difference(stay_listed)))
    db.executemany("DELETE FROM subjects WHERE id = ?", zip(subjects))
    db.execute("DELETE FROM notes WHERE subject IN (SELECT value FROM json_each(?))", (json.dumps(["", *subjects]),))
    drop_notes_of_the_absent(db)
    # Rows that once moved between pages leave copies in the gaps, which `secure_delete` misses.
    for table in _WITH_TYPED_TEXT:
        db.execute(f"REINDEX {table}")


def drop_notes_of_the_absent(db: Connection) -> None:
    absent = "({0} != '' AND NOT EXISTS (SELECT 1 FROM subjects WHERE id = {0}))"
    # Someone who came without an eye to enrol has no other record.
    spared = "SELECT entry FROM notes WHERE kind = ? AND subject NOT IN (SELECT id FROM erased)"
    gone = f"({absent.format('subject')} OR {absent.format('other')}) AND entry NOT IN ({spared})"
    db.execute(f"DELETE FROM notes WHERE {gone}", (NO_EYES_NOTE,))


def _is_known_of(store: Store, subject: str) -> bool:
    sql = "SELECT 1 FROM roster WHERE id = ?1 UNION ALL SELECT 1 FROM notes WHERE kind = ?2 AND subject = ?1"
    return bool(store.file.query(sql, subject, NO_EYES_NOTE)) or _was_given_up(store, subject)


def _was_given_up(store: Store, subject: str) -> bool:
    """A restore can drop someone who is still in a later backup. Erasing them keeps them out of the next restore."""
    actions = store.file.query(
        "SELECT action FROM log WHERE action IN (?, ?) AND subject = ? COLLATE NOCASE ORDER BY id",
        Action.ENROL,
        Action.ERASE,
        subject,
    )
    return actions[-1:] == [(Action.ENROL,)]


def erase_frames(store: Store, subject: str, going_too: Collection[str] = ()) -> FramesErased:
    survey = store.recordings.survey()
    frames, troubles = 0, store.recordings.out_of_reach(survey)
    eyes = _stored_eyes(store, subject) or _usually_labelled(store, survey.present, subject)
    found = (one for stored in store.templates.of(subject) for one in enrolled_as(stored.template, store.templates))
    going = set(map(subject_key, (subject, *going_too)))
    others = sorted({one.subject for one in found if one.comparison.match and subject_key(one.subject) not in going})
    staying = {other: _stored_eyes(store, other) for other in others}
    for path in survey.present:
        try:
            with store.recordings.open(path) as recording:
                spared = {frame: other for other in others for frame in _frames_showing(recording, staying[other])}
                frames += recording.erase(subject, _frames_showing(recording, eyes), spared)
        except GalleryError as error:
            troubles.append(RecordingTrouble.unreadable(path, error))
    return FramesErased(frames, troubles, bool(survey.present) and not eyes, others)


def _stored_eyes(store: Store, subject: str) -> list[Template]:
    """A bulk-loaded eye has no images, only its template."""
    of_images = store.file.query(
        """SELECT template FROM eyes JOIN samples ON samples.eye = eyes.id
           WHERE subject = ? AND +algorithm = ? AND length(template)""",
        subject,
        ALGORITHM,
    )
    return [one.template for one in store.templates.of(subject)] + [Template.from_bytes(bits) for (bits,) in of_images]


def _usually_labelled(store: Store, paths: Sequence[Path], subject: str) -> list[Template]:
    """The eyes of someone who was never stored. A passer-by shows in too few of their frames to count."""
    seen: list[Template] = []
    for path in paths:
        with suppress(GalleryError), store.recordings.open(path) as recording:
            seen += [Template.from_bytes(bits) for _, made, bits in recording.templates(subject) if made == ALGORITHM]
    seen = seen[:: len(seen) // _SAMPLED + 1]
    alike = _alike(seen, seen).sum(axis=1)
    return [one for one, count in zip(seen, alike, strict=True) if count >= _USUAL_SHARE * len(seen)]


def _alike(probes: Sequence[Template], known: Sequence[Template]) -> Flags:
    seen, own = np.indices((len(probes), len(known))).reshape(2, -1)
    distances = Stack([*probes, *known]).apparent_distances(own + len(probes), seen)  # in doubt, a frame goes
    return (distances <= np.float64(Risk().threshold)).reshape(len(probes), len(known))


def _frames_showing(recording: Recording, templates: Sequence[Template]) -> list[int]:
    def probes() -> Iterator[tuple[int, Template]]:
        for frame, algorithm, bits in recording.templates():
            if algorithm == ALGORITHM:
                yield frame, Template.from_bytes(bits)
            else:
                yield from ((frame, eye.template) for eye in analyse_eyes(recording.image(frame)) if eye.template)

    found = []
    for batch in batched(probes(), _COMPARED_AT_ONCE) if templates else ():
        shown = _alike([probe for _, probe in batch], templates).any(axis=1)
        found += [batch[place][0] for place in np.flatnonzero(shown)]
    return found
