"""The stored images of enrolled eyes."""

from typing import NamedTuple

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.images import decode_image
from irisdesk.storage.encrypted import EncryptedFile


class Sample(NamedTuple):
    id: int
    subject: str
    eye: Eye
    centre: complex  # of the enrolled iris, since the image may show two
    score: float
    digest: bytes
    taken_at: str
    operator: str
    camera: str


def list_samples(file: EncryptedFile, subject: str | None = None) -> list[Sample]:
    """Everyone's or one person's, oldest first."""
    select = "SELECT samples.id, subject, side, iris_x, iris_y, score, digest, taken_at, operator, camera"
    if subject is None:  # most eyes of a bulk-loaded gallery have no image, so start from the images
        rows = file.query(f"{select} FROM samples CROSS JOIN eyes ON eye = eyes.id ORDER BY 1")
    else:
        rows = file.query(f"{select} FROM eyes JOIN samples ON eye = eyes.id WHERE subject = ? ORDER BY 1", subject)
    return [Sample(number, owner, Eye(side), complex(x, y), *rest) for number, owner, side, x, y, *rest in rows]


def sample_image(file: EncryptedFile, sample: Sample) -> Grey:
    # An erased image's number is given out again.
    for (png,) in file.query("SELECT image FROM samples WHERE id = ? AND digest = ?", sample.id, sample.digest):
        return decode_image(png)
    raise InputError(f"{file.path}: image {sample.id} has been erased")
