"""Everything a PATH can be, as one list of images: files, folders, manifests, sessions and galleries."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError, IrisdeskError, file_faults
from irisdesk.formats.folders import GALLERY_SUFFIX, PICTURE_SUFFIXES, RECORDING_SUFFIX, list_images
from irisdesk.formats.manifest import Entry, Listing
from irisdesk.gallery.samples import list_samples, sample_image
from irisdesk.gallery.schema import GALLERY
from irisdesk.storage.encrypted import EncryptedFile, Format
from irisdesk.storage.recordings import RECORDING, Recording

PassphraseFor = Callable[[Path], str]
_BY_SUFFIX = {GALLERY_SUFFIX: GALLERY, RECORDING_SUFFIX: RECORDING}


def encrypted_format(path: Path) -> Format | None:
    """By its suffix or, since a gallery may be called anything, by its first bytes."""
    suffix = path.suffix.lower()
    if suffix in PICTURE_SUFFIXES:
        return None
    return _BY_SUFFIX.get(suffix) or next((form for form in _BY_SUFFIX.values() if form.recognises(path)), None)


def list_inputs(paths: Iterable[Path], passphrase_for: PassphraseFor, need_labels: bool = False) -> list[Entry]:
    """An encrypted file that is named must open. One that is merely found is listed as unreadable."""
    named = list(paths)
    listed = list_images(named, need_labels=need_labels)
    entries = Listing((), listed)
    for entry in listed:
        form = None
        try:
            if form := encrypted_format(entry.path):
                form.require(entry.path)
                entries += (_frames if form is RECORDING else _samples)(entry, passphrase_for(entry.path))
            else:
                entries.append(entry)
        except IrisdeskError as error:
            if entry.path in named and form:
                raise
            entries.append(entry.unreadable(error))
    if not entries:
        raise InputError(f"{named[0]}: it holds no images")
    return entries


def list_set(path: Path, passphrase_for: PassphraseFor) -> list[Entry]:
    """What a report is made from, which has to exist."""
    with file_faults(path):
        path.stat()
    return list_inputs([path], passphrase_for, need_labels=True)


def _part(whole: Entry, number: int, taken_at: str, load: Callable[[], Grey]) -> Entry:
    place = whole.path.with_suffix("") / f"{number:06}"
    return Entry(f"{whole.name}#{number}", place, session=whole.session, date=taken_at[:10], load=load)


def _frames(entry: Entry, passphrase: str) -> Iterator[Entry]:
    session = Recording(entry.path, passphrase)
    facts = session.opening()
    for frame in session.frames():
        yield replace(
            _part(entry, frame.id, facts.get("at", ""), partial(session.image, frame.id)),
            subject=frame.subject or entry.subject,
            operator=facts.get("operator", ""),
            camera=facts.get("camera", ""),
        )


def _samples(entry: Entry, passphrase: str) -> Iterator[Entry]:
    file = EncryptedFile(entry.path, passphrase, GALLERY)
    for one in list_samples(file):
        part = _part(entry, one.id, one.taken_at, partial(sample_image, file, one))
        yield replace(part, subject=one.subject, eye=one.eye, operator=one.operator, camera=one.camera)
