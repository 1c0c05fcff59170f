"""Removing a person from the gallery and from its recordings."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from irisdesk.analysis import analyse_eyes
from irisdesk.core.arrays import Flags
from irisdesk.core.errors import ErasureError, GalleryError, InputError
from irisdesk.core.messages import Message
from irisdesk.gallery.events import BY_ID_ONLY, Action, LogEntry
from irisdesk.gallery.recordings import RecordingTrouble
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM, Risk, Stack, Template
from irisdesk.runtime.threads import batched
from irisdesk.storage.cipher import Connection
from irisdesk.storage.recordings import Recording

_COMPARED_AT_ONCE = 512
_SAMPLED, _USUAL_SHARE = 40, 0.15
_WITH_TYPED_TEXT = ("subjects", "missing_eyes", "notes")


def erase(store: Store, operator: str, subject: str, even_if_absent: bool) -> LogEntry:
    """Recordings go first. Until all are reached the person stays, since their eyes are needed to try again."""
    store.clear_drafts()
    with store.change(operator) as change:
        known, images = store.people.find(subject), len(store.samples.of(subject))
        frames, troubles, by_id_only = _erase_frames(store, subject)
        if not (known or frames or troubles or even_if_absent or _was_given_up(store, subject)):
            raise InputError(
                f"{store.file.path}: nobody is enrolled as {subject!r}; --even-if-absent keeps the ID out all the same"
            )
        subject = known.id if known else subject
        if not troubles:
            drop(change.db, [subject])
            receipt = change.log(
                Action.ERASE,
                subject,
                templates=len(known.eyes) if known else 0,
                images=images,
                recorded_frames=frames,
                recordings_searched=BY_ID_ONLY if by_id_only else None,
            )
            change.db.execute("REPLACE INTO erased VALUES (?, ?)", (subject, receipt.at))
            return receipt
        change.log(Action.ERASE_UNFINISHED, subject, recorded_frames=frames, out_of_reach=len(troubles))
    left = "their record is kept, and some recordings may still show them" if known else "some recordings may show them"
    causes = "; also, ".join(trouble.english for trouble in troubles)
    raise ErasureError(f"{subject} is not erased yet: {left}. Put this right and erase again: {causes}")


def drop(db: Connection, subjects: Collection[str]) -> None:
    """The part of an erasure that lies in the gallery's own file."""
    if not subjects:
        return
    db.executemany("DELETE FROM subjects WHERE id = ?", [(subject,) for subject in subjects])
    db.execute("DELETE FROM notes WHERE subject = ''")
    drop_notes_of_the_absent(db)
    # Rows that once moved between pages leave copies in the gaps, which `secure_delete` misses.
    for table in _WITH_TYPED_TEXT:
        db.execute(f"REINDEX {table}")


def drop_notes_of_the_absent(db: Connection) -> None:
    absent = "({0} != '' AND NOT EXISTS (SELECT 1 FROM subjects WHERE id = {0}))"
    db.execute(f"DELETE FROM notes WHERE {absent.format('subject')} OR {absent.format('other')}")


def _was_given_up(store: Store, subject: str) -> bool:
    """A restore can drop someone who is still in a later backup. Erasing them keeps them out of the next restore."""
    actions = store.file.query(
        "SELECT action FROM log WHERE action IN (?, ?) AND subject = ? COLLATE NOCASE ORDER BY id",
        Action.ENROL,
        Action.ERASE,
        subject,
    )
    return actions[-1:] == [(Action.ENROL,)]


def _erase_frames(store: Store, subject: str) -> tuple[int, list[Message], bool]:
    """How many frames were removed, what could not be reached, and whether there was no eye to search with."""
    survey = store.recordings.survey()
    frames, troubles = 0, store.recordings.out_of_reach(survey)
    eyes = _stored_eyes(store, subject) or _usually_labelled(store, survey.present, subject)
    for path in survey.present:
        try:
            with store.recordings.open(path) as recording:
                frames += recording.erase(subject, _frames_showing(recording, eyes))
        except GalleryError as error:
            troubles.append(RecordingTrouble.unreadable(path, error))
    return frames, troubles, bool(survey.present) and not eyes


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
