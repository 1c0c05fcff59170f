"""The gallery's own genuine and impostor distances, to hold a live score against."""

from dataclasses import dataclass
from itertools import combinations, groupby

import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.gallery.store import Gallery
from irisdesk.recognition import ALGORITHM, Stack, Template

_EYES = 150
_SAMPLES = 500
_MATCHES = 5000


@dataclass(frozen=True)
class Scores:
    genuine: Floats
    impostor: Floats


def gallery_scores(gallery: Gallery) -> Scores:
    """From the newest entries: pairs of one eye's images and past matches; pairs of different eyes."""
    with gallery.file.reading():
        eyes = gallery.templates.newest(_EYES)
        matches = gallery.file.query("SELECT distance FROM matches ORDER BY rowid DESC LIMIT ?", _MATCHES)
        samples = gallery.file.query(
            """SELECT eye, template FROM samples CROSS JOIN eyes ON eye = eyes.id
               WHERE +algorithm = ? AND length(template) ORDER BY eye DESC LIMIT ?""",
            ALGORITHM,
            _SAMPLES,
        )
    same_eye = [
        pair
        for _, group in groupby(range(len(samples)), lambda index: samples[index][0])
        for pair in combinations(group, 2)
    ]
    within = Stack([Template.from_bytes(bits) for _, bits in samples]).measure(
        *np.array(same_eye, int).reshape(-1, 2).T
    )
    between = Stack([one.template for one in eyes]).measure(*np.triu_indices(len(eyes), 1))
    return Scores(np.append(within.distance, [distance for (distance,) in matches]), between.distance)
