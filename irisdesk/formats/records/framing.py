"""The four image types of ISO/IEC 19794-6:2011, which ANSI/NIST-ITL shares."""

from dataclasses import replace

import cv2
import numpy as np

from irisdesk.core.arrays import Grey, Integers
from irisdesk.core.errors import InputError
from irisdesk.formats.history import VGA, ImageHistory, ImageType
from irisdesk.formats.images import check_size
from irisdesk.formats.records.picture import Circle, Picture

_CROP = (3.2, 2.4)  # width and height, in iris radii
_LID_GREY, _SCLERA_GREY = 128, 200
_BINOMIAL = np.array([1, 6, 15, 20, 15, 6, 1]) / 64


def framed_as(history: ImageHistory, image_type: int | None) -> ImageType:
    """The image type to write, which is the image's own unless another is asked for."""
    if image_type is None:
        return history.image_type
    if image_type not in list(ImageType):
        raise InputError(f"{image_type} is not an image type: choose 1, 2, 3 or 7")
    if history.cropped and image_type < history.image_type:
        done = "cropped and masked" if history.image_type is ImageType.MASKED else "cropped"
        raise InputError(f"the image is already {done} (type {history.image_type}), so it cannot be type {image_type}")
    return ImageType(image_type)


def frame(picture: Picture, image_type: int | None) -> Picture:
    """The picture as that image type shows it, with its iris in the new coordinates."""
    wanted = framed_as(picture.history, image_type)
    if picture.iris and not picture.iris.fits(picture.pixels):
        raise InputError("the iris does not lie in the image")
    if picture.history.cropped and wanted is picture.history.image_type:
        return picture
    return replace(_framed(picture, wanted), history=picture.history._replace(image_type=wanted))


def _framed(picture: Picture, image_type: ImageType) -> Picture:
    if image_type == ImageType.UNCROPPED:
        return picture
    if image_type == ImageType.VGA:
        return _to_vga(picture)
    if (iris := picture.iris) is None:
        raise InputError(f"image type {image_type} is cropped around the iris, and no iris was found")
    width, height = (round(radii * iris.radius) for radii in _CROP)
    check_size(width, height)
    left, top = _start(iris.x, width), _start(iris.y, height)
    pixels, iris = _cut(picture.pixels, left, top, width, height), Circle(iris.x - left, iris.y - top, iris.radius)
    if image_type == ImageType.MASKED:
        region = np.ones(picture.pixels.shape, bool) if picture.region is None else picture.region
        if region.shape != picture.pixels.shape:
            raise InputError("the region between the lids must have the shape of the image")
        pixels = _mask(pixels, iris, _cut(region, left, top, width, height))
    return replace(picture, pixels=pixels, iris=iris, region=None)


def _to_vga(picture: Picture) -> Picture:
    """Pad or crop, and shrink only if the iris and its margins, or an image with no known iris, would not fit."""
    pixels, iris = picture.pixels, picture.iris
    size = np.array(pixels.shape[::-1])
    needed = np.minimum(size, np.multiply(_CROP, iris.radius)) if iris else size
    centre = np.array(iris[:2]) if iris else (size - 1) / 2
    scale = min(1.0, float((VGA / needed).min()))
    if scale < 1:
        size = np.maximum(1, np.rint(size * scale)).astype(int)
        pixels = cv2.resize(pixels, size.tolist(), interpolation=cv2.INTER_AREA)
        centre = (centre + 0.5) * scale - 0.5
    # The window follows the iris only as far as it can without adding padding.
    left, top = (
        int(np.clip(_start(middle, side), min(0, length - side), max(0, length - side)))
        for middle, side, length in zip(centre, VGA, size, strict=True)
    )
    moved = Circle(float(centre[0] - left), float(centre[1] - top), iris.radius * scale) if iris else None
    # Inside a wide black border, the iris is often not found again.
    padding = int(np.median(pixels))
    return replace(picture, pixels=_cut(pixels, left, top, *VGA, padding), iris=moved, region=None)


def _start(middle: float, length: int) -> int:
    return round(middle - (length - 1) / 2)


def _cut(array: Integers, left: int, top: int, width: int, height: int, padding: int = 0) -> Integers:
    """A window that overlaps the array, padded where it reaches past it."""
    window = np.full((height, width), padding, array.dtype)
    part = array[max(top, 0) : top + height, max(left, 0) : left + width]
    window[max(-top, 0) :, max(-left, 0) :][: part.shape[0], : part.shape[1]] = part
    return window


def _mask(pixels: Grey, iris: Circle, between_lids: Integers) -> Grey:
    rows, columns = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    sclera = np.hypot(columns - iris.x, rows - iris.y) > iris.radius
    lids = between_lids == 0
    masked = pixels.copy()
    masked[sclera] = _SCLERA_GREY
    masked[lids] = _LID_GREY
    # Sharp borders would take bits from the iris if the record is compressed again.
    near_mask = cv2.dilate((sclera | lids).astype(np.uint8), np.ones((len(_BINOMIAL),) * 2, np.uint8))
    return np.where(near_mask, cv2.sepFilter2D(masked, -1, _BINOMIAL, _BINOMIAL), masked)
