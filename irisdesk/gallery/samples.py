"""The stored images of enrolled eyes."""

from collections.abc import Sequence
from typing import Any

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import CompressionHistory, ImageHistory, ImageType
from irisdesk.formats.images import decode_image
from irisdesk.gallery.model import StoredImage
from irisdesk.storage.encrypted import EncryptedFile

_SELECT = """SELECT samples.id, subject, side, iris_x, iris_y, score, digest, taken_at, operator, camera, origin,
             exception, compression_history, image_type"""


def _stored(row: Sequence[Any]) -> StoredImage:
    number, owner, side, x, y, *rest, compression, image_type = row
    history = ImageHistory(CompressionHistory(compression), ImageType(image_type))
    return StoredImage._make([number, owner, Eye(side), complex(x, y), *rest, history])


class Samples:
    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def of(self, subject: str | None = None) -> list[StoredImage]:
        """Everyone's or one person's, oldest first."""
        if subject is None:  # most eyes of a bulk-loaded gallery have no image, so start from the images
            rows = self._file.query(f"{_SELECT} FROM samples CROSS JOIN eyes ON eye = eyes.id ORDER BY 1")
        else:
            rows = self._file.query(
                f"{_SELECT} FROM eyes JOIN samples ON eye = eyes.id WHERE subject = ? ORDER BY 1", subject
            )
        return list(map(_stored, rows))

    def pixels(self, image: StoredImage) -> Grey:
        # An erased image's number is given out again.
        for (png,) in self._file.query("SELECT image FROM samples WHERE id = ? AND digest = ?", image.id, image.digest):
            return decode_image(png)
        raise InputError(f"{self._file.path}: image {image.id} has been erased")
