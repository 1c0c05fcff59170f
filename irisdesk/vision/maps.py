"""The segmentation network's view of one iris."""

from enum import IntEnum

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey
from irisdesk.runtime import networks
from irisdesk.vision.locate import Detection
from irisdesk.vision.resample import Patch

CROP_SIZE = 128
CROP_RADIUS = 46  # of the iris within the crop
BLACK = 4  # grey level


class Layer(IntEnum):
    """Channels of the maps. Each is a logit: positive where it applies."""

    PUPIL = 0  # the whole disc, under the lids too
    IRIS = 1  # the whole disc, pupil and hidden parts included
    OPENING = 2  # between the lids
    CLUTTER = 3  # lashes, glints, glare and spectacle rims


def predict_maps(image: Grey, detection: Detection) -> Patch:
    crop = Patch.cut(image, detection.centre, detection.radius * CROP_SIZE / CROP_RADIUS, CROP_SIZE)
    layers = cv2.merge(list(networks.run("segmenter", networks.standardise(_past_field_stop(crop.pixels))[None])))
    return Patch(layers, crop.corner, crop.step * CROP_SIZE / len(layers))


def _past_field_stop(crop: Grey) -> Grey:
    """A slit lamp or a scope frames the eye in black. The picture is continued over that, as it is past its edge."""
    corners = [0, 0, -1, -1], [0, -1, 0, -1]
    if crop[corners].max() > BLACK:
        return crop
    regions = cv2.connectedComponents((crop <= BLACK).view(np.uint8))[1]
    stop = cv2.dilate(np.isin(regions, regions[corners]).view(np.uint8), np.ones((5, 5), np.uint8))
    # In a very dark picture the black may run on into the pupil.
    cv2.circle(stop, (CROP_SIZE // 2,) * 2, CROP_RADIUS * 3 // 4, 0, cv2.FILLED)
    return cv2.inpaint(crop, stop, 3, cv2.INPAINT_TELEA)


def probability(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
