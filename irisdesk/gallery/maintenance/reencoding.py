"""Brings older templates up to date, from the stored images."""

from contextlib import suppress
from dataclasses import replace

from irisdesk.analysis import analyse_eyes, pick_at
from irisdesk.core.errors import DamageError, ReadOnlyError
from irisdesk.formats.images import decode_image
from irisdesk.gallery.events import Action
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM, Template
from irisdesk.runtime.progress import Progress
from irisdesk.runtime.threads import batched, in_order
from irisdesk.storage.cipher import Connection

_EYES_A_COMMIT = 16
_UNREADABLE = f"unreadable by {ALGORITHM}"  # so that an eye is not tried again at every opening

_Image = tuple[int, int, float, float, bytes]  # id, eye, iris x and y, image


def reencode(store: Store, operator: str, progress: Progress) -> None:
    """Each commit is complete in itself, so an interrupted run resumes at the next opening."""
    _replace_other_algorithms(store, operator, progress)
    with suppress(ReadOnlyError, DamageError):  # the templates still match as they are
        _add_views(store, progress)


def _add_views(store: Store, progress: Progress) -> None:
    """They let a match be traced to a dirty camera. No bit changes, so there is nothing to log."""
    waiting = store.file.query("SELECT eye FROM without_views JOIN eyes ON eye = id WHERE +algorithm = ?", ALGORITHM)
    batches = list(batched((eye for (eye,) in waiting), _EYES_A_COMMIT))
    for eyes in progress(batches, len(batches), "Upgrading the gallery"):
        with store.file.writing() as db:
            db.executemany("DELETE FROM without_views WHERE eye = ?", zip(eyes))
            samples = _images_of(db, eyes)
            for bits, _, number in in_order(_encode, samples):
                ((stored,),) = db.execute("SELECT template FROM samples WHERE id = ?", (number,))
                if bits and stored:
                    viewed = replace(Template.from_bytes(stored), views=Template.from_bytes(bits).views)
                    db.execute("UPDATE samples SET template = ? WHERE id = ?", (viewed.to_bytes(), number))
            for eye in {eye for _, eye, *_ in samples}:  # someone may have been erased in the meantime
                store.templates.fuse_samples(eye)


def _images_of(db: Connection, eyes: list[int]) -> list[_Image]:
    sql = f"SELECT id, eye, iris_x, iris_y, image FROM samples WHERE eye IN ({','.join('?' * len(eyes))})"
    return db.execute(sql, eyes).fetchall()


def _replace_other_algorithms(store: Store, operator: str, progress: Progress) -> None:
    stale = store.file.query(
        """SELECT id FROM eyes WHERE (algorithm < ?1 OR algorithm > ?1) AND algorithm != ?2
           AND EXISTS (SELECT 1 FROM samples WHERE eye = eyes.id)""",
        ALGORITHM,
        _UNREADABLE,
    )
    starts = range(0, len(stale), _EYES_A_COMMIT)
    for start in progress(starts, len(starts), "Re-encoding the gallery"):
        eyes = [eye for (eye,) in stale[start : start + _EYES_A_COMMIT]]
        with store.change(operator) as change:
            db = change.db
            if not start:
                change.log(Action.RE_ENCODE, eyes=len(stale), algorithm=ALGORITHM)
            samples = _images_of(db, eyes)
            encoded = list(in_order(_encode, samples))
            db.executemany("UPDATE samples SET template = ?, score = ? WHERE id = ?", encoded)
            readable = {eye for (_, eye, *_), (bits, *_) in zip(samples, encoded, strict=True) if bits}
            for eye in eyes:
                if eye in readable:
                    store.templates.fuse_samples(eye)
                else:
                    db.execute("UPDATE eyes SET algorithm = ? WHERE id = ?", (_UNREADABLE, eye))


def _encode(sample: _Image) -> tuple[bytes, float, int]:
    """Of two eyes in the image, the one that was enrolled is the one in the stored place."""
    number, _, x, y, png = sample
    if (eye := pick_at(analyse_eyes(decode_image(png)), complex(x, y))) and eye.template:
        return eye.template.to_bytes(), eye.quality.score, number
    return b"", 0, number
