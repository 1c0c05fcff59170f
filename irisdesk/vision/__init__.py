"""From an image to boundaries, lids, a mask and an unwrapped strip."""

from irisdesk.vision.contour import Contour
from irisdesk.vision.segmentation import Segmentation, segment
from irisdesk.vision.unwrap import Strip

__all__ = ["Contour", "Segmentation", "Strip", "segment"]
