"""Families of pattern that strangers can share: the print of a lens, and whatever is fixed to a camera."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey
from irisdesk.vision import Segmentation

Shape = tuple[int, ...]
_PRINT, _PRINT_RADIUS = (256, 256), 100  # a lens's artwork, and the iris's radius on it


@cache
def blobs(shape: Shape, size: float, seed: int = 1) -> Floats:
    field: Floats = np.random.default_rng(seed).standard_normal(shape, np.float32)
    field = cv2.GaussianBlur(field, (0, 0), size) if size else field
    return field / field.std()


def _drawn(shape: Shape, draw: Callable[[Grey, np.random.Generator], object], blur: float) -> Floats:
    canvas = np.zeros(shape, np.uint8)
    draw(canvas, np.random.default_rng(2))
    return cv2.GaussianBlur(canvas.astype(np.float32) / 255, (0, 0), blur)


@cache
def specks(shape: Shape, apart: int, largest: int) -> Floats:
    def draw(canvas: Grey, rng: np.random.Generator) -> None:
        for y, x, size in rng.integers((0, 0, 1), (*shape, largest + 1), (canvas.size // apart**2, 3)).tolist():
            cv2.circle(canvas, (x, y), size, 255, -1)

    return _drawn(shape, draw, 1.2)


@cache
def scratches(shape: Shape) -> Floats:
    def draw(canvas: Grey, rng: np.random.Generator) -> None:
        for y, x, down, across in rng.integers((0, 0, -90, -90), (*shape, 90, 90), (canvas.size // 900, 4)).tolist():
            cv2.line(canvas, (x, y), (x + across, y + down), 255, 1, cv2.LINE_AA)

    return _drawn(shape, draw, 1.0)


@cache
def lettering(shape: Shape, lines: int) -> Floats:
    def draw(canvas: Grey, rng: np.random.Generator) -> None:
        for line in range(lines):
            text = "".join(rng.choice(list("ABCDEFGHKMNPRSTUVWXYZ0123456789 "), 60))
            cv2.putText(canvas, text, (0, shape[0] // 2 + 20 + 26 * (line - lines // 2)), 0, 0.7, 255, 2)

    return _drawn(shape, draw, 0.7)


@cache
def reticle(shape: Shape) -> Floats:
    def draw(canvas: Grey, _: np.random.Generator) -> None:
        centre = shape[1] // 2, shape[0] // 2
        cv2.drawMarker(canvas, centre, 255, cv2.MARKER_CROSS, 220, 2)
        for radius in (45, 65, 85):
            cv2.circle(canvas, centre, radius, 255, 2)
        for spoke in np.exp(2j * np.pi * np.arange(24) / 24):
            start, end = ((centre[0] + round(at.real), centre[1] + round(at.imag)) for at in (58 * spoke, 76 * spoke))
            cv2.line(canvas, start, end, 255, 2)

    return _drawn(shape, draw, 0.8)


@cache
def smudge(shape: Shape, radius: float) -> Floats:
    """A fingerprint's ridges, over the middle of the frame only."""
    rows, columns = np.indices(shape)
    away = np.hypot(rows - shape[0] / 2 - 15, columns - shape[1] / 2 + 25)
    ridges = blobs(shape, 2, 5) + np.sin(away / 1.8 + 3 * blobs(shape, 20, 6))
    return ridges * np.clip((radius - away) / 20, 0, 1)


@cache
def fibres() -> Floats:
    """Streaks that run outwards, as on a lens that imitates an iris."""
    streaks = cv2.GaussianBlur(blobs((512, 128), 0, 8), (0, 0), sigmaX=7, sigmaY=2.2)
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR | cv2.WARP_FILL_OUTLIERS
    return cv2.warpPolar(streaks / streaks.std(), _PRINT, (128, 128), 128, flags)


def _jpeg(image: Floats, quality: int) -> Floats:
    coded = cv2.imencode(".jpg", np.clip(image, 0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(coded, 0))


@dataclass(frozen=True)
class Lens:
    ink: Callable[[], Floats]
    opacity: float = 0.5
    clear: float = 0.5  # the radius of the unprinted middle, in iris radii
    turn_deg: float = 0  # each wearer's lens is turned by up to this, and slips by up to `slip` iris radii
    slip: float = 0
    blur: float = 0  # of the whole picture, in iris radii

    def __call__(self, image: Grey, found: Segmentation, rng: np.random.Generator) -> Floats:
        rows, columns = np.indices(image.shape)
        place = (columns + 1j * rows - found.iris.centre) / found.iris.radius
        place += self.slip * complex(*rng.uniform(-1, 1, 2))
        place *= np.exp(1j * np.radians(rng.uniform(-self.turn_deg, self.turn_deg)))
        across, down = (np.float32(_PRINT[0] / 2 + _PRINT_RADIUS * part) for part in (place.real, place.imag))
        ink, seen = cv2.remap(self.ink(), np.asarray(across), np.asarray(down), cv2.INTER_LINEAR), found.mask()
        cover = self.opacity * cv2.GaussianBlur((seen & (abs(place) > self.clear)).astype(np.float32), (0, 0), 1.5)
        worn: Floats = image * (1 - cover) + cover * (np.median(image[seen]) + 30 * ink)
        if not self.blur:
            return worn
        return cv2.GaussianBlur(worn, (0, 0), self.blur * found.iris.radius) + rng.normal(0, 1.5, image.shape)


@dataclass(frozen=True)
class Window:
    """Something between the eye and the file, the same in every frame."""

    spoil: Callable[[Floats], Floats]
    centred: bool = True  # as on a chin rest

    def __call__(self, image: Grey, found: Segmentation, _: np.random.Generator) -> Floats:
        height, width = image.shape
        if self.centred:
            shift = np.array([[1, 0, round(width / 2 - found.iris.x)], [0, 1, round(height / 2 - found.iris.y)]], float)
            image = cv2.warpAffine(image, shift, (width, height), borderMode=cv2.BORDER_REPLICATE)
        return self.spoil(image.astype(np.float32))


def mottle(strength: float, size: float) -> Callable[[Floats], Floats]:
    return lambda image: image * (1 + strength * blobs(image.shape, size))


def _blotches(size: float, seed: int = 7) -> Callable[[], Floats]:
    return lambda: blobs(_PRINT, size, seed)


TUNED_ON: dict[str, Lens | Window] = {
    "Clean, centred": Window(lambda image: image),
    "Lens, half opaque": Lens(_blotches(2.5)),
    "Lens, faint": Lens(_blotches(2.5), opacity=0.25),
    "Lens, opaque, wide opening": Lens(_blotches(2), opacity=0.9, clear=0.62),
    "Lens of fibres, turned": Lens(fibres, opacity=0.6, clear=0.55, turn_deg=20),
    "Lens, very faint": Lens(_blotches(3.3, 22), opacity=0.18, clear=0.48, turn_deg=5, slip=0.01),
    "Lens, very narrow opening": Lens(_blotches(3, 21), opacity=0.55, clear=0.42, turn_deg=10),
    "Lens, out of focus": Lens(_blotches(3, 24), opacity=0.45, turn_deg=5, blur=0.022),
    "Lens of strokes, faint": Lens(lambda: 0.5 - 6 * scratches(_PRINT), 0.3, 0.52, turn_deg=12, slip=0.02),
    "Mottle 4%": Window(mottle(0.04, 2.5)),
    "Mottle 8%": Window(mottle(0.08, 2.5)),
    "Mottle 8%, not centred": Window(mottle(0.08, 2.5), centred=False),
    "Mottle 15%, coarse": Window(mottle(0.15, 5)),
    "Mottle, added, fine": Window(lambda image: image + 6 * blobs(image.shape, 1.3)),
    "Mottle, added, strong": Window(lambda image: image + 13 * blobs(image.shape, 1.3)),
    "Blurred, with added mottle": Window(
        lambda image: cv2.GaussianBlur(image, (0, 0), 2.5) + 5 * blobs(image.shape, 1.6)
    ),
    "Dust": Window(lambda image: image * (1 - 0.25 * specks(image.shape, 14, 3))),
    "Sensor noise": Window(lambda image: image + 10 * blobs(image.shape, 0)),
    "Row and column noise": Window(
        lambda image: image + 6 * (blobs(image.shape, 0)[:1] + blobs(image.shape, 0)[:, :1])
    ),
    "Scratches": Window(lambda image: image + 45 * scratches(image.shape)),
    "Droplets, not centred": Window(lambda image: image * (1 + 0.3 * specks(image.shape, 18, 6)), centred=False),
    "Watermark": Window(lambda image: image + 25 * lettering(image.shape, 4)),
    "Reticle": Window(lambda image: image + 25 * reticle(image.shape)),
}
HELD_OUT: dict[str, Lens | Window] = {
    "Lens of dots, slipping": Lens(lambda: 1 - 4 * specks(_PRINT, 7, 2), 0.6, 0.55, turn_deg=8, slip=0.03),
    "Lens, coarse, narrow opening": Lens(_blotches(4, 9), opacity=0.7, clear=0.45, turn_deg=5),
    "Lens, fine, on the rim": Lens(_blotches(1.5, 10), opacity=0.8, clear=0.72),
    "Mottle 20%": Window(mottle(0.2, 1.8)),
    "Mottle 6%, JPEG quality 40": Window(lambda image: _jpeg(mottle(0.06, 3.2)(image), 40)),
    "Dark scratches and dust": Window(
        lambda image: image * (1 - 0.3 * scratches(image.shape) - 0.4 * specks(image.shape, 25, 4))
    ),
    "Text, not centred": Window(lambda image: image + 35 * lettering(image.shape, 12), centred=False),
    "Fingerprint": Window(lambda image: image * (1 + 0.06 * smudge(image.shape, 130))),
    "Dark text, JPEG quality 60": Window(lambda image: _jpeg(image * (1 - 0.3 * lettering(image.shape, 20)), 60)),
    "Blurred, with uneven gain": Window(lambda image: mottle(0.05, 0.6)(cv2.GaussianBlur(image, (0, 0), 2))),
}
