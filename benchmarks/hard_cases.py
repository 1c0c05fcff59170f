"""Real images made harder: `python -m benchmarks.hard_cases DATA`.

Each spoilt image is compared with the clean ones. The spoilt ones are also compared with each
other, since a fault that two images share could make different eyes look alike.
"""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from benchmarks.real import data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk import Analysis, Risk, analyse
from irisdesk.core.arrays import Floats, Grey
from irisdesk.evaluation.pairs import all_pairs
from irisdesk.runtime.threads import in_order

_IMAGES_A_SET = 100
Spoiler = Callable[[Grey, Floats], Floats]  # an image, and its pixels as complex offsets from the iris in iris radii


def lid(image: Grey, at: Floats) -> Floats:
    """The upper lid, lashes and all, drawn down to the pupil's centre."""
    radius = 1 / (at[0, 1] - at[0, 0]).real
    lowered = cv2.warpAffine(
        image, np.array([[1, 0, 0], [0, 1, 0.75 * radius]]), image.shape[::-1], borderMode=cv2.BORDER_REPLICATE
    )
    return image + (lowered - image.astype(float)) * np.clip((0.12 * at.real**2 - at.imag) * 30, 0, 1)


def glare(image: Grey, at: Floats) -> Floats:
    distance = abs(at - (0.55 + 0.35j))
    return image + 255 * np.clip((0.4 - distance) * 25, 0, 1) + 70 * np.exp(-((distance / 0.7) ** 2))


def _warped(matrix: Callable[[tuple[float, float]], Floats]) -> Spoiler:
    def warp(image: Grey, at: Floats) -> Floats:
        row, column = np.unravel_index(abs(at).argmin(), at.shape)
        return cv2.warpAffine(
            image, matrix((float(column), float(row))), image.shape[::-1], borderMode=cv2.BORDER_REPLICATE
        )

    return warp


def _resized(diameter: float) -> Spoiler:
    def resize(image: Grey, at: Floats) -> Floats:
        scale = diameter / 2 * (at[0, 1] - at[0, 0]).real
        return cv2.resize(
            image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        )

    return resize


def _blurred(image: Grey, at: Floats, share: float) -> Floats:
    return cv2.GaussianBlur(image, (0, 0), 2 * share / (at[0, 1] - at[0, 0]).real)


SPOILERS: dict[str, Spoiler] = {
    "Unchanged": lambda image, _: image,
    "Lid down to the pupil's centre": lid,
    "Glare 0.8 iris radii across": glare,
    "Rolled 40°": _warped(lambda centre: cv2.getRotationMatrix2D(centre, 40, 1)),
    "Flattened as by 35° of gaze": _warped(lambda centre: np.array([[0.82, 0, 0.18 * centre[0]], [0, 1, 0]])),
    "Iris 100 px across": _resized(100),
    "Iris 900 px across": _resized(900),
    "Blur of 1.5% of the diameter": lambda image, at: _blurred(image, at, 0.015),
    "Blur of 4% of the diameter": lambda image, at: _blurred(image, at, 0.04),
    "Interlaced, fields 4 px apart": lambda image, _: np.where(
        np.arange(len(image))[:, None] % 2, image, np.roll(image, 4, axis=1)
    ),
    "JPEG quality 20": lambda image, _: np.asarray(
        cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 20])[1], 0)
    ),
    "A quarter of the light": lambda image, _: (
        image / 4 + np.random.default_rng(int(image.sum())).normal(0, 1.5, image.shape)
    ),
    "Banding": lambda image, _: image + 4 * np.sin(np.arange(len(image)))[:, None],
    "Moiré": lambda image, _: (
        image + 6 * np.sin(0.5 * np.arange(len(image))[:, None] + 0.35 * np.arange(image.shape[1]))
    ),
    "Column noise": lambda image, _: image + np.random.default_rng(0).normal(0, 4, image.shape[1]),
    "Fixed sensor noise": lambda image, _: image + np.random.default_rng(0).normal(0, 3, image.shape),
    "Blurred, with banding": lambda image, at: _blurred(image, at, 0.02) + 4 * np.sin(np.arange(len(image)))[:, None],
    "Blurred, with fixed sensor noise": lambda image, at: (
        _blurred(image, at, 0.02) + np.random.default_rng(0).normal(0, 3, image.shape)
    ),
}


def main(data: Path) -> None:
    entries = [
        (name, entry)
        for name in ("casia-lamp", "casia-interval", "iitd", "mmu1")
        for entry in entries_of(data, name)[:_IMAGES_A_SET]
    ]
    eyes = np.array([f"{name}/{entry.subject}/{entry.eye}" for name, entry in entries])
    clean = list(in_order(analyse, (entry.path for _, entry in entries)))
    same = eyes[:, None] == eyes
    genuine = same & ~np.eye(len(eyes), dtype=bool)

    def row(name: str, spoil: Spoiler) -> list[object]:
        def spoilt(original: Analysis) -> Analysis:
            assert original.segmentation is not None
            iris, (height, width) = original.segmentation.iris, original.image.shape
            at = (np.arange(width) + 1j * np.arange(height)[:, None] - iris.centre) / iris.radius
            return analyse(np.clip(spoil(original.image, at), 0, 255).astype(np.uint8))

        templates, usable = zip(*((one.template, one.quality.usable) for one in in_order(spoilt, clean)), strict=True)
        distances = all_pairs([*templates, *(one.template for one in clean)])[: len(eyes)]
        impostor = np.append(distances[:, : len(eyes)][np.triu(~same)], distances[:, len(eyes) :][~same])
        matched = (distances[:, len(eyes) :][genuine] <= Risk().threshold).mean()
        return [
            name,
            percent(np.mean(usable)),
            percent(matched),
            (impostor <= Risk().threshold).sum(),
            f"{np.nanmin(impostor):.3f}",
        ]

    print(f"{len(eyes)} images, {genuine.sum():,} genuine and {(~same).sum() * 3 // 2:,} impostor pairs a row")
    print_table(
        ["Change", "Usable", "Genuine matched", "False matches", "Closest impostor"],
        (row(*item) for item in SPOILERS.items()),
    )


if __name__ == "__main__":
    main(data_folder(__doc__))
