"""Everything a PATH can be, as one list of images: files, folders, manifests, sessions and galleries."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from irisdesk.arrays import Grey
from irisdesk.errors import InputError, IrisdeskError
from irisdesk.eyes import Eye
from irisdesk.formats.folders import GALLERY_SUFFIX, SESSION_SUFFIX, list_images
from irisdesk.formats.images import decode_image
from irisdesk.formats.manifest import Entry

PassphraseFor = Callable[[Path], str]


def is_encrypted(path: Path) -> bool:
    return path.suffix in (SESSION_SUFFIX, GALLERY_SUFFIX)


def list_inputs(paths: Iterable[Path], passphrase_for: PassphraseFor) -> list[Entry]:
    """An encrypted file that is named must open. One that is merely found is listed as unreadable."""
    named, entries = list(paths), []
    for entry in list_images(named):
        try:
            entries += _contents(entry, passphrase_for) if is_encrypted(entry.path) else [entry]
        except IrisdeskError as error:
            if entry.path in named:
                raise
            entries.append(Entry(entry.name, entry.path, load=partial(_fail, error)))
    if not entries:
        raise InputError(f"{named[0]}: it holds no images")
    return entries


def _fail(error: IrisdeskError) -> Grey:
    raise error


def _contents(entry: Entry, passphrase_for: PassphraseFor) -> list[Entry]:
    from irisdesk.gallery.schema import GALLERY
    from irisdesk.storage.encrypted import EncryptedFile
    from irisdesk.storage.sessions import SESSION, Session

    def part(
        number: int, load: Callable[[], Grey], subject: str, eye: Eye, when: str, operator: str, camera: str
    ) -> Entry:
        place = entry.path.with_suffix("") / f"{number:06}"
        return Entry(
            f"{entry.name}#{number}",
            place,
            subject or entry.subject,
            eye,
            entry.session,
            when[:10],
            operator,
            camera,
            load,
        )

    is_session = entry.path.suffix == SESSION_SUFFIX
    (SESSION if is_session else GALLERY).require(entry.path)
    if is_session:
        session = Session(entry.path, passphrase_for(entry.path))
        facts = session.opening()
        about = facts.get("at", ""), facts.get("operator", ""), facts.get("camera", "")
        return [
            part(frame.id, partial(session.image, frame.id), frame.subject, Eye.UNKNOWN, *about)
            for frame in session.frames()
        ]

    file = EncryptedFile(entry.path, passphrase_for(entry.path), GALLERY)

    def sample(number: int) -> Grey:
        for (png,) in file.query("SELECT image FROM samples WHERE id = ?", number):
            return decode_image(png)
        raise InputError(f"{entry.name}: image {number} has been erased")

    rows = file.query(
        """SELECT samples.id, subject, side, taken_at, operator, camera
           FROM samples JOIN eyes ON eye = eyes.id ORDER BY samples.id"""
    )
    return [part(number, partial(sample, number), subject, Eye(side), *about) for number, subject, side, *about in rows]
