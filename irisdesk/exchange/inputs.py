"""Everything a PATH can be, as one list of images: files, folders, manifests, recordings and galleries."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError, IrisdeskError, file_faults
from irisdesk.core.eyes import Eye
from irisdesk.formats.folders import GALLERY_SUFFIX, PICTURE_SUFFIXES, RECORDING_SUFFIX, list_images
from irisdesk.formats.labelling import AUTOMATIC, Labelling
from irisdesk.formats.manifest import Entry, Listing
from irisdesk.gallery.schema import GALLERY
from irisdesk.service import Gallery, Unlocker
from irisdesk.storage.encrypted import Format
from irisdesk.storage.recordings import RECORDING

_BY_SUFFIX = {GALLERY_SUFFIX: GALLERY, RECORDING_SUFFIX: RECORDING}


def encrypted_format(path: Path) -> Format | None:
    """By its suffix or, since a gallery may be called anything, by its first bytes."""
    suffix = path.suffix.lower()
    if suffix in PICTURE_SUFFIXES:
        return None
    return _BY_SUFFIX.get(suffix) or next((form for form in _BY_SUFFIX.values() if form.recognises(path)), None)


class Inputs:
    """Lists images, and remembers which came out of a gallery or its recordings."""

    def __init__(self, unlocker: Unlocker, labelling: Labelling = AUTOMATIC) -> None:
        self._unlocker, self._labelling = unlocker, labelling
        self._owners: dict[str, Gallery] = {}  # by the name of each such image

    def of(self, paths: Iterable[Path], need_labels: bool = False) -> Listing:
        """An encrypted file that is named must open. One that is merely found is listed as unreadable."""
        named = list(paths)
        found = list_images(named, self._labelling, need_labels=need_labels)
        entries = Listing((), found)
        for entry in found:
            form = None
            try:
                if form := encrypted_format(entry.path):
                    entries += list(self._frames(entry) if form is RECORDING else self._enrolment_images(entry))
                else:
                    entries.append(entry)
            except IrisdeskError as error:
                if entry.path in named and form:
                    raise
                entries.append(entry.unreadable(error))
        if not entries:
            raise InputError(f"{named[0]}: it holds no images")
        return entries

    def labelled_set(self, path: Path, need_labels: bool = True) -> Listing:
        """What a report is made from, which has to exist."""
        with file_faults(path):
            path.stat()
        return self.of([path], need_labels)

    def gallery_at(self, path: Path) -> Gallery | None:
        """None if the path is anything else, even one of a gallery's recordings."""
        return self._unlocker.gallery(path) if encrypted_format(path) is GALLERY else None

    def gallery_of(self, entry: Entry) -> Gallery | None:
        """The gallery that it came out of, or whose recording it did."""
        return self._owners.get(entry.name)

    def log_export(self, entries: Iterable[Entry], form: str, by: Gallery | None = None) -> None:
        """Call it before pictures of these entries are written in clear. Each gallery that they came from logs it.

        `by` is the station's gallery as whoever saves them, who need not be the one who read them.
        """
        subjects: dict[Gallery, list[str]] = defaultdict(list)
        for entry in entries:
            if gallery := self._owners.get(entry.name):
                subjects[gallery].append(entry.subject)
        for gallery, pictured in subjects.items():
            if by is not None:
                gallery = by if gallery.path == by.path else gallery.acting_as(by.operator)
            gallery.images.log_export(pictured, form)

    def _part(self, whole: Entry, owner: Gallery | None, number: int, taken_at: str, load: Callable[[], Grey]) -> Entry:
        name, place = f"{whole.name}#{number}", whole.path.with_suffix("") / f"{number:06}"
        if owner:
            self._owners[name] = owner
        return Entry(name, place, session=whole.session, date=taken_at[:10], load=load)

    def _frames(self, entry: Entry) -> Iterator[Entry]:
        recording, owner = self._unlocker.recording(entry.path), self._unlocker.owner_of(entry.path)
        facts = recording.opening()
        for frame in recording.frames():
            yield replace(
                self._part(entry, owner, frame.id, facts.get("at", ""), partial(recording.image, frame.id)),
                subject=frame.subject or ("" if owner else entry.subject),
                eye=Eye(sides[0]) if len(sides := frame.facts.get("eyes", ())) == 1 else Eye.UNKNOWN,
                operator=facts.get("operator", ""),
                camera=facts.get("camera", ""),
            )

    def _enrolment_images(self, entry: Entry) -> Iterator[Entry]:
        gallery = self._unlocker.gallery(entry.path)
        for one in gallery.images.of():
            part = self._part(entry, gallery, one.id, one.taken_at, partial(gallery.images.pixels, one))
            yield replace(part, subject=one.subject, eye=one.eye, operator=one.operator, camera=one.camera)
