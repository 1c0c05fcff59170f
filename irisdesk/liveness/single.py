"""Whether one image looks like a print, a screen, a textured lens or an artificial eye."""

from enum import StrEnum

from irisdesk.core.errors import InputError
from irisdesk.recognition import Template
from irisdesk.vision import Segmentation

DETECTORS = ("default", "baseline")
# Log odds. Turning away a real person is the commoner harm, and evidence over time backs this check up.
_SUSPECT_ABOVE = 2.0


class Presentation(StrEnum):
    BONA_FIDE = "bona_fide"
    SUSPECT = "suspect"

    @classmethod
    def of(cls, template: Template | None) -> "Presentation | None":
        return None if template is None else cls.SUSPECT if template.suspect else cls.BONA_FIDE


def check_detector(name: str) -> str:
    if name not in DETECTORS:
        raise InputError(f"no such detector as {name!r}; choose {' or '.join(DETECTORS)}")
    return name


def judge(found: Segmentation, detector: str = "default") -> Presentation:
    if check_detector(detector) == "baseline":
        from irisdesk.liveness import baseline  # its wavelet library is slow to load

        suspect = baseline.suspicion(found) > 0
    else:
        suspect = found.appearance.suspicion > _SUSPECT_ABOVE
    return Presentation.SUSPECT if suspect else Presentation.BONA_FIDE
