"""Brings templates of another algorithm up to date, from the stored images."""

from irisdesk.analysis import analyse_eyes, pick_at
from irisdesk.formats.images import decode_image
from irisdesk.gallery.events import Action
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM
from irisdesk.runtime.progress import Progress
from irisdesk.runtime.threads import in_order

_EYES_A_COMMIT = 16
_UNREADABLE = f"unreadable by {ALGORITHM}"  # so that an eye is not tried again at every opening

_Image = tuple[int, int, float, float, bytes]  # id, eye, iris x and y, image


def reencode(store: Store, operator: str, progress: Progress) -> None:
    """Each commit is complete in itself, so an interrupted run resumes at the next opening."""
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
            sql = f"SELECT id, eye, iris_x, iris_y, image FROM samples WHERE eye IN ({','.join('?' * len(eyes))})"
            samples = db.execute(sql, eyes).fetchall()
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
