"""Images out of irisdesk: converting files, and exporting a gallery."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import numpy as np
from PIL import Image

from irisdesk.analysis import Analysis, analyse_picture, pick, pick_at
from irisdesk.errors import InputError, file_faults
from irisdesk.eyes import Eye
from irisdesk.formats.images import IMAGE_SUFFIXES, decode_image
from irisdesk.formats.records import Circle, Picture, read_pictures, write_record
from irisdesk.storage.encrypted import new_private_file
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch

if TYPE_CHECKING:
    from irisdesk.gallery import Gallery

_ONE_EYE_SIDE = 6  # iris radii cut around each eye of a picture that shows several
_JPEG_QUALITY = 95


@dataclass(frozen=True)
class Output:
    suffix: str
    image_type: int = 1
    compression: str = "png"

    def encode(self, picture: Picture) -> bytes:
        suffix = self.suffix.lower()
        if suffix not in IMAGE_SUFFIXES:
            return write_record([picture], suffix, self.image_type, self.compression)
        buffer = io.BytesIO()
        buffer.name = f"picture{suffix}"
        options = {"quality": _JPEG_QUALITY} if suffix in (".jpg", ".jpeg") else {}
        Image.fromarray(picture.pixels).save(buffer, None, **options)
        return buffer.getvalue()


def _described(picture: Picture, result: Analysis, cut: bool) -> Picture:
    """The picture with what the engine found in it; with `cut`, only the part around that eye."""
    if (found := result.segmentation) is None:
        return picture
    pixels, corner = picture.pixels, 0j
    if cut:
        patch = Patch.cut(pixels, found.iris.centre, _ONE_EYE_SIDE * found.iris.radius)
        pixels, corner = np.ascontiguousarray(patch.pixels), patch.corner + 0.5 + 0.5j
    centre = found.iris.centre - corner
    points = (
        np.arange(pixels.shape[1], dtype=np.float32) + 1j * np.arange(len(pixels), dtype=np.float32)[:, None] + corner
    )
    return Picture(
        pixels,
        result.eye,
        round(result.quality.score) if picture.quality is None else picture.quality,
        picture.taken_at,
        Circle(centre.real, centre.imag, found.iris.radius),
        found.maps.layer(Layer.OPENING).sample(points) > 0,
    )


def _save(path: Path, data: bytes) -> None:
    with file_faults(path), new_private_file(path) as draft:
        draft.write_bytes(data)


def convert(source: Path, target: Path, output: Output, eye: Eye = Eye.UNKNOWN) -> list[tuple[Path, Eye]]:
    """One file for each eye. `eye` labels a picture that has no label. Nothing is overwritten."""
    pictures = []
    for picture in read_pictures(source):
        labelled = replace(picture, eye=eye) if picture.eye is Eye.UNKNOWN else picture
        results = analyse_picture(labelled)
        pictures += [_described(labelled, result, cut=len(results) > 1) for result in results]
    sides = [picture.eye for picture in pictures]
    names = sides if len(set(sides)) == len(sides) else [f"{number}-{side}" for number, side in enumerate(sides, 1)]
    paths = [target.with_stem(f"{target.stem}-{name}") for name in names] if len(pictures) > 1 else [target]
    if taken := next((path for path in paths if path.exists()), None):
        raise InputError(f"{taken}: the file already exists")
    with file_faults(target):
        encoded = [output.encode(picture) for picture in pictures]
    for path, data in zip(paths, encoded, strict=True):
        _save(path, data)
    return list(zip(paths, sides, strict=True))


def export_gallery(
    gallery: "Gallery", subjects: Sequence[str], folder: Path, output: Output
) -> Iterator[tuple[str, Eye, Path]]:
    """Each person's stored images, unencrypted, as `ID/EYE/NUMBER`. Logged before anything is written."""
    with file_faults(folder):
        if folder.exists() and any(folder.iterdir()):
            raise InputError("the folder is not empty")
    for person in [gallery.people.get(subject) for subject in subjects] or gallery.people:
        rows = gallery.file.query(
            """SELECT side, samples.id, taken_at, iris_x, iris_y, image FROM eyes JOIN samples ON eye = eyes.id
               WHERE subject = ? ORDER BY side, score DESC""",
            person.id,
        )
        if rows:
            gallery.log.add("export", person.id, f"images: {len(rows)}; format: {output.suffix}")
        for side, number, taken_at, x, y, png in rows:
            picture = Picture(decode_image(png), Eye(side), taken_at=datetime.fromisoformat(taken_at))
            results = analyse_picture(picture)
            enrolled = pick_at(results, complex(x, y)) or pick(results)
            picture = replace(_described(picture, enrolled, cut=len(results) > 1), eye=Eye(side))
            path = folder / quote(person.id, safe=" ").replace(".", "%2E") / side / f"{number}{output.suffix}"
            with file_faults(path):
                data = output.encode(picture)
            _save(path, data)
            yield person.id, Eye(side), path
