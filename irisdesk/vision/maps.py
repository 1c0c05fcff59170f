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


class Layer(IntEnum):
    """Channels of the maps. Each is a logit: positive where it applies."""

    PUPIL = 0  # the whole disc, under the lids too
    IRIS = 1  # the whole disc, pupil and hidden parts included
    OPENING = 2  # between the lids
    CLUTTER = 3  # lashes, glints, glare and spectacle rims


def predict_maps(image: Grey, detection: Detection) -> Patch:
    crop = Patch.cut(image, detection.centre, detection.radius * CROP_SIZE / CROP_RADIUS, CROP_SIZE)
    layers = cv2.merge(list(networks.run("segmenter", networks.standardise(crop.pixels)[None])))
    return Patch(layers, crop.corner, crop.step * CROP_SIZE / len(layers))


def probability(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
