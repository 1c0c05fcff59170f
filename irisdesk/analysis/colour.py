"""Chooses the grey in which a colour picture shows its iris.

Melanin absorbs blue and green, so in a mix of the three a brown iris is as dark as its pupil, and red alone shows
it. A pale iris shows in the mix, which has less noise. Nothing here asks which outer channel is the red one, so
RGB and BGR give the same grey.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum

import cv2
import numpy as np
from numpy.typing import ArrayLike

from irisdesk.core.arrays import Colour, Floats, Grey
from irisdesk.formats.images import MIX, colour_of, to_grey, to_pixels
from irisdesk.formats.records import Picture
from irisdesk.quality.measure import iris_pupil_contrast
from irisdesk.vision.locate import locate
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch
from irisdesk.vision.segmentation import Outlines, outline

# The mix is kept wherever it serves, since templates that the first release made of it match it best.
_ENOUGH_CONTRAST, _ENOUGH_BRIGHTNESS = 30, 55
_LEAST_GAIN = 1.05  # in the iris's height over the pupil, for a channel to be worth having
_RELUCTANCE = 1.25  # of a video to go back to the mix
_FRAMES_BETWEEN_CHOICES = 15
_RAYS = 64


class Channel(Enum):
    FIRST = 0
    LAST = 2
    MIXED = None

    def of(self, colour: Colour) -> Grey:
        return to_grey(colour) if self.value is None else cv2.extractChannel(colour, self.value)


def in_best_grey(picture: Picture) -> Picture:
    """The picture with its colour, if it has any, turned into the grey that suits its iris."""
    if picture.colour is None:
        return picture
    channel = best_channel(picture.colour, picture.pixels) or Channel.MIXED
    pixels = picture.pixels if channel is Channel.MIXED else channel.of(picture.colour)
    return replace(picture, pixels=pixels, colour=None)


def best_channel(colour: Colour, mixed: Grey, strictness: float = 1.0) -> Channel | None:
    """None if no iris is found."""
    found = _first_outline(mixed)
    if found is None:
        first, _, last, _ = cv2.mean(colour[::8, ::8])
        found = _first_outline((Channel.FIRST if first > last else Channel.LAST).of(colour))
    if found is None:
        return None
    pupil, iris = _pupil_and_iris(colour, found)
    mixed_pupil, mixed_iris = (float((levels * MIX).sum()) for levels in (pupil, iris))
    stands_out = (
        mixed_iris > mixed_pupil and iris_pupil_contrast(mixed_pupil, mixed_iris) >= strictness * _ENOUGH_CONTRAST
    )
    if stands_out and mixed_iris >= strictness * _ENOUGH_BRIGHTNESS:
        return Channel.MIXED
    # The brighter, and not the one with more contrast: a flash that makes the pupil red leaves the blue iris black.
    channel = max(Channel.FIRST, Channel.LAST, key=lambda outer: iris[outer.value])
    gains = iris[channel.value] - pupil[channel.value] > _LEAST_GAIN * max(mixed_iris - mixed_pupil, 0)
    return channel if gains else Channel.MIXED


def _first_outline(image: Grey) -> Outlines | None:
    return next((found for detections in locate(image) for one in detections if (found := outline(image, one))), None)


def _pupil_and_iris(colour: Colour, found: Outlines) -> tuple[Floats, Floats]:
    """The median colours of the pupil, and of the iris's inner half, away from lids and glints."""
    frame, edge, limbus = Patch(colour, -0.5 - 0.5j, 1.0), found.pupil.points(_RAYS), found.iris.points(_RAYS)
    pupil = found.pupil.centre + np.linspace(0.2, 0.8, 4)[:, None] * (edge - found.pupil.centre)
    iris = edge + np.linspace(0.1, 0.5, 4)[:, None] * (limbus - edge)

    def level(points: Floats) -> Floats:
        logits = found.maps.sample(points)
        clear = (logits[..., Layer.OPENING] > 0) & (logits[..., Layer.CLUTTER] < -1)
        return np.median(frame.sample(points)[clear | ~clear.any()], axis=0)

    return level(pupil), level(iris)


class VideoGrey:
    """Turns one camera's frames grey. The choice is renewed only now and then, and outlasts a blink."""

    def __init__(self) -> None:
        self._channel, self._frames = Channel.MIXED, 0

    def of(self, frame: ArrayLike) -> Grey:
        pixels = to_pixels(frame)
        return pixels if pixels.ndim == 2 else self.of_lazy(lambda: to_grey(pixels), lambda: pixels)

    def of_lazy(self, mixed: Callable[[], Grey], colour: Callable[[], Colour]) -> Grey:
        """For formats whose colours cost more to decode than their brightness."""
        is_due = self._frames % _FRAMES_BETWEEN_CHOICES == 0
        self._frames += 1
        if not is_due:
            return mixed() if self._channel is Channel.MIXED else self._channel.of(colour())
        grey, colours = mixed(), colour_of(colour())
        if colours is None:
            self._channel = Channel.MIXED
            return grey
        strictness = 1.0 if self._channel is Channel.MIXED else _RELUCTANCE
        self._channel = best_channel(colours, grey, strictness) or self._channel
        return grey if self._channel is Channel.MIXED else self._channel.of(colours)
