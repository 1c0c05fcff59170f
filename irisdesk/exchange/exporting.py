"""A gallery's people and their stored images, unencrypted."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from irisdesk.analysis import analyse_picture, pick, pick_at
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError, file_faults
from irisdesk.exchange.index import INDEX_NAME, ExportedImage, ExportedPerson, encode_index
from irisdesk.exchange.output import Output
from irisdesk.formats.records import Picture
from irisdesk.gallery import StoredImage
from irisdesk.runtime.processes import in_processes
from irisdesk.runtime.progress import Progress
from irisdesk.service import Gallery, Right
from irisdesk.storage.private import write_private

_LONGEST_NAME = 200  # bytes; file systems take 255


def folder_name(subject: str) -> str:
    """Safe on any file system. Letters of any alphabet stay; a name that is too long is cut, and ends in a digest."""
    name = "".join(one if one.isalnum() else quote(one, safe=" ").replace(".", "%2E") for one in subject)
    if len(name.encode()) <= _LONGEST_NAME:
        return name
    digest = hashlib.sha256(subject.encode()).hexdigest()[:16]
    return f"{name.encode()[: _LONGEST_NAME - len(digest) - 1].decode(errors='ignore')}~{digest}"


class Export:
    """Writes `ID/EYE/NUMBER` for these people, or else for everyone, and an index of who they are."""

    def __init__(self, gallery: Gallery, subjects: Sequence[str], folder: Path, output: Output) -> None:
        """It is logged here, before anything is written."""
        self._gallery, self._folder, self._output = gallery, folder, output
        gallery.require(Right.EXPORT)
        output.check()
        with file_faults(folder):
            if folder.exists() and any(folder.iterdir()):
                raise InputError("the folder is not empty")
        with gallery.transaction():
            chosen = dict.fromkeys(gallery.people.get(subject).id for subject in subjects)
            stored = [image for subject in chosen or [None] for image in gallery.images.of(subject)]
            stored.sort(key=lambda image: (image.subject, image.eye, -image.score))
            self._images, self.left_out = _sort_out(stored, output)
            self._people = self._describe_people()
            agreed_to = map(gallery.terms.text_of, sorted({one.consent.version for one in self._people}))
            self._consent_texts = {one.version: one.text for one in agreed_to if one}
            eyes = sum(len(gallery.people.get(subject).eyes) for subject in chosen) if chosen else gallery.matcher.size
            self.eyes_without_images = eyes - len({(image.subject, image.eye) for image in stored})
            gallery.images.log_export((image.subject for image in self._images), output.suffix.lstrip(".").lower())

    def write(self, progress: Progress) -> Iterator[tuple[StoredImage, Path]]:
        folder, output, count = self._folder, self._output, len(self._images)

        def encoded(job: tuple[StoredImage, Grey]) -> tuple[StoredImage, Path, bytes]:
            image, pixels = job
            picture = Picture(pixels, image.eye, taken_at=datetime.fromisoformat(image.taken_at), history=image.history)
            results, path = analyse_picture(picture), folder / _place(image, output)
            with file_faults(path):
                data = output.encode(picture, pick_at(results, image.centre) or pick(results), len(results) > 1)
            return image, path, data

        # First, so that an export that is cut short is never taken for a plain folder of people without consent.
        write_private(folder / INDEX_NAME, encode_index(self._people, self._consent_texts))
        jobs = ((image, self._gallery.images.pixels(image)) for image in self._images)
        for image, path, data in progress(in_processes(encoded, jobs, count), count, "Exporting"):
            write_private(path, data)
            yield image, path

    def _describe_people(self) -> list[ExportedPerson]:
        images = defaultdict(list)
        for image in self._images:
            provenance = image.taken_at, image.operator, image.camera, image.origin, image.exception
            images[image.subject].append(ExportedImage(_place(image, self._output), image.eye, *provenance))
        people = self._gallery.people
        return [
            ExportedPerson(
                one.id,
                one.name,
                one.consent,
                one.operator,
                one.enrolled_at,
                people.missing_eyes(one.id),
                images[one.id],
                people.fields(one.id),
            )
            for one in map(people.get, images)
        ]


def _sort_out(stored: list[StoredImage], output: Output) -> tuple[list[StoredImage], dict[str, list[StoredImage]]]:
    """Those that can truly be written in this way, and the others by reason."""
    fit, unfit = [], defaultdict(list)
    for image in stored:
        try:
            output.check_image(image.eye, image.history)
            fit.append(image)
        except InputError as error:
            unfit[str(error)].append(image)
    if unfit and not fit:
        reason, images = max(unfit.items(), key=lambda item: len(item[1]))
        raise InputError(f"no image can be exported in this way; for {len(images):,} of {len(stored):,}, {reason}")
    return fit, dict(unfit)


def _place(image: StoredImage, output: Output) -> str:
    return f"{folder_name(image.subject)}/{image.eye}/{image.id}{output.suffix}"
