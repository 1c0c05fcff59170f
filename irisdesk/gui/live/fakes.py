"""The evidence against an eye that is refused as a fake."""

import cv2
import numpy as np

from irisdesk.analysis import Analysis
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.liveness import Sign
from irisdesk.station.capture import PassedOver
from irisdesk.station.frames import AnalysedFrame
from irisdesk.vision.appearance import Kind
from irisdesk.vision.resample import Patch

_LIKENESS = {
    Kind.PRINT: marked("Its fine detail is most like that of a print."),
    Kind.SCREEN: marked("Its fine detail is most like that of a screen."),
    Kind.LENS: marked("Its pattern is most like that of a textured contact lens."),
    Kind.ARTIFICIAL: marked("It is most like an artificial eye."),
}
_CLOSE_UP_SIDE, _CLOSE_UP_PIXELS = 0.55, 264  # in iris radii, and on the screen


def why_refused(analysed: AnalysedFrame | None) -> str:
    if analysed and Sign.LENS in analysed.liveness_of(analysed.best).reasons:
        return tr("The pattern stayed put as the pupil moved, as a textured lens does.")
    found = analysed.best.segmentation if analysed else None
    # Suspicion outlasts the frames that raised it, and this one may show nothing.
    likest = _LIKENESS.get(Kind(int(found.appearance.logits.argmax()))) if found else None
    return tr(likest) if likest else worded(PassedOver.FAKE)


def close_up(eye: Analysis) -> DisplayImage | None:
    """A patch of the iris beside the pupil, enlarged and at full contrast, where dots or a grid would show."""
    if not (found := eye.segmentation):
        return None
    middle = found.iris.centre - (found.pupil.radius + found.iris.radius) / 2
    patch = Patch.cut(eye.image, middle, _CLOSE_UP_SIDE * found.iris.radius).pixels
    low, high = np.percentile(patch, (2, 98))
    stretched = np.interp(patch, (low, max(high, low + 1)), (0, 255)).astype(np.uint8)
    return DisplayImage.of(cv2.resize(stretched, (_CLOSE_UP_PIXELS,) * 2, interpolation=cv2.INTER_NEAREST))
