"""What a template remembers of each picture behind it, so that a match can be traced to its source."""

import math

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey, Integers, middle_value, wrapped
from irisdesk.vision import Strip
from irisdesk.vision.contour import directions
from irisdesk.vision.grain import grain
from irisdesk.vision.resample import Patch

KNOTS = 16  # evenly around the iris, from the first column
MOST_VIEWS = 6
LATTICE = 48  # samples of the grain, each way
_BESIDE_THE_IRIS = 1.05, 2  # iris radii
_THUMBNAIL = 12  # pixels across three iris radii: lids and shading, but none of the iris's pattern
_LEVELS_A_NEPER, _BLACK = 75, 10

VIEW = np.dtype(
    [
        # Where the bits lay on the sensor: along rays from the origin, at each knot.
        ("origin", "<f4", 2),
        ("turns", "<f4", KNOTS),  # radians to add to the knot's own angle
        ("radii", "<f4", (3, KNOTS)),  # the pupil's edge, halfway, and the limbus
        ("frame", "<f4", 2),  # width and height
        ("dilation", "<f4"),
        ("contrast", "<f4"),  # the log of the outer iris's typical relative contrast
        ("thumbnail", "u1", _THUMBNAIL**2),  # log brightness
        # The grain beside the iris. The pitch is a power of two, so any two lattices share their pixels.
        ("lattice", "<i4", 3),  # the pitch, and the first row and column in units of it
        ("grain", "u1", (2, LATTICE, LATTICE // 8)),  # bits: where it is positive, and where it is known
    ]
)
_NUMBERS = np.dtype(
    {"names": ["numbers"], "formats": [("<f4", 6 + 4 * KNOTS)], "itemsize": VIEW.itemsize}
)  # up to the thumbnail


def read_views(views: bytes) -> Floats:
    return np.frombuffer(views, VIEW)


def are_sound(views: bytes) -> bool:
    if len(views) % VIEW.itemsize or len(views) > MOST_VIEWS * VIEW.itemsize:
        return False
    return bool((abs(np.frombuffer(views, _NUMBERS)["numbers"]) < 1e6).all())


def view_of(strip: Strip, image: Grey) -> bytes:
    knots = slice(None, None, strip.sheet.radii.shape[1] // KNOTS)
    rays, half = strip.sheet.radii[:, knots], len(strip.sheet.radii) // 2
    turns = strip.sheet.turns[half, knots]
    radii = np.stack(
        [1.5 * rays[0] - 0.5 * rays[1], rays[half - 1 : half + 1].mean(0), 1.5 * rays[-1] - 0.5 * rays[-2]]
    )
    origin, radius = strip.sheet.origin, float(radii[2].mean())
    centre = origin + 2 * complex((radii[2] * directions(KNOTS)).mean())
    around = _scene_around(image, centre, radius).astype(np.float32)
    thumbnail = np.log1p(cv2.resize(around, (_THUMBNAIL, _THUMBNAIL), interpolation=cv2.INTER_AREA) / _BLACK)
    eye = (origin.real, origin.imag), turns, radii, image.shape[::-1], radii[0].mean() / radius, _outer_contrast(strip)
    scene = np.rint(_LEVELS_A_NEPER * thumbnail).ravel(), *_grain_beside(image, centre, radius)
    return np.array((*eye, *scene), VIEW).tobytes()


def _scene_around(image: Grey, centre: complex, radius: float) -> Grey:
    """Without the black that records are padded with, which would make two pictures of one eye unlike."""
    left, top, width, height = cv2.boundingRect(image)
    scene = image[top : top + height, left : left + width] if width else image
    return Patch.cut(scene, centre - complex(left, top), 3 * radius, 6 * _THUMBNAIL).pixels


def _grain_beside(image: Grey, centre: complex, radius: float) -> tuple[tuple[int, ...], Integers]:
    pitch = 2 ** math.ceil(math.log2(max(3 * radius / LATTICE, 1)))
    top, left = (round(middle / pitch) - LATTICE // 2 for middle in (centre.imag, centre.real))
    rows, columns = (pitch * np.arange(first, first + LATTICE) for first in (top, left))
    away = abs(columns + 1j * rows[:, None] - centre) / radius
    signs = grain(image, rows, columns, radius) * ((away > _BESIDE_THE_IRIS[0]) & (away < _BESIDE_THE_IRIS[1]))
    return (pitch, top, left), np.packbits([signs > 0, signs != 0], axis=2, bitorder="little")


def _outer_contrast(strip: Strip) -> float:
    """Around the rings, at the scale that the code keeps. The median leaves out stray lashes."""
    outer, size = slice(len(strip.usable) // 2, len(strip.usable) * 15 // 16), (256, 7)
    clear = cv2.resize(strip.usable[outer].astype(np.float32), size, interpolation=cv2.INTER_AREA) > 0.99
    rings = cv2.resize(strip.intensity[outer], size, interpolation=cv2.INTER_AREA)
    level = wrapped(np.log(rings + (0.08 * middle_value(rings) + 1)), 16)
    detail = cv2.blur(level, (2, 1)) - cv2.blur(level, (12, 1))
    detail = abs(detail - cv2.blur(detail, (21, 1)))[:, 16:-16]
    return math.log(middle_value(detail[clear] if clear.any() else detail) + 1e-4)


def realigned(views: bytes, turns: Floats, depths: Floats) -> bytes:
    """For bits that were fetched from `turns` radians further round, and `depths` further out, at each knot."""
    moved = read_views(views).copy()
    low, along = np.divmod(np.arange(KNOTS) + turns * (KNOTS / (2 * np.pi)), 1)
    before, after = low.astype(int) % KNOTS, (low.astype(int) + 1) % KNOTS
    own_turns, radii = (
        one[..., before] * (1 - along) + one[..., after] * along for one in (moved["turns"], moved["radii"])
    )
    moved["turns"], moved["radii"] = own_turns + turns, radii + depths * (radii[:, 2:] - radii[:, :1])
    return moved.tobytes()


def thinned(views: bytes) -> bytes:
    """No more than a template holds, evenly chosen. A picture that is left out has little say in the bits."""
    read = read_views(views)
    return read[np.linspace(0, len(read) - 1, min(len(read), MOST_VIEWS)).astype(int)].tobytes()


def unlikeness(thumbnails: Integers, others: Integers) -> Floats:
    """How much two scenes differ, as a share of their brightness. What lies on the window cancels out."""
    differences = thumbnails.astype(np.int16) - others
    # The upper lid moves within a sitting, so the lower half may speak alone. It tells strangers apart less well.
    return np.minimum(_spread(differences), 1.55 * _spread(differences[:, _THUMBNAIL**2 // 2 :])) / _LEVELS_A_NEPER


def _spread(rows: Integers) -> Floats:
    """Each row's mean distance from its median, without the furthest eighth."""
    count = rows.shape[1]
    return np.sort(abs(rows - np.sort(rows)[:, count // 2, None]))[:, : count * 7 // 8].mean(axis=1)
