"""Every measure's meaning, unit, limits and advice."""

import math
from dataclasses import dataclass

from irisdesk.core.messages import Code


class Advice(Code):
    GOOD = "good", "Good image."
    NO_IRIS = "no_iris", "No iris found. Look into the camera with the eye open."
    TOO_DARK = "too_dark", "Too dark. Add light or raise the exposure."
    TOO_BRIGHT = "too_bright", "Too bright. Lower the exposure."
    CLOSER = "closer", "Move closer."
    FURTHER = "further", "Move further back."
    CENTRE = "centre", "Centre the eye in the picture."
    LOOK = "look", "Look at the camera."
    GLASSES = "glasses", "Take glasses off, or tilt them away from the glare."
    OPEN_WIDER = "open_wider", "Open the eye wider."
    HOLD_STILL = "hold_still", "Hold still."
    BLURRED = "blurred", "Out of focus. Move slowly closer or further back."
    NEEDS_INFRARED = "needs_infrared", "The iris is almost as dark as the pupil. Use near-infrared light."
    SOFT_LIMBUS = "soft_limbus", "The iris's outer edge has too little contrast. Light the eye more evenly."
    PUPIL_SMALL = "pupil_small", "The pupil is very small. Dim the room."
    PUPIL_WIDE = "pupil_wide", "The pupil is very wide. Brighten the room."
    PUPIL_ODD = "pupil_odd", "The pupil looks irregular or off centre. Look at the camera, with the eye wide open."
    BRIGHT_PUPIL = "bright_pupil", "The pupil is brighter than the iris. Move the light further from the lens."
    SQUASHED = "squashed", "The picture is half its true height, like one field of interlaced video. Use whole frames."
    FEW_GREYS = "few_greys", "Too few grey levels. Adjust the exposure."
    NOISY = "noisy", "Noise hides the iris's pattern. Add light, and lower the camera's gain."
    LITTLE_DETAIL = "little_detail", "Too little iris detail shows. Open the eye wide, and check the focus."


@dataclass(frozen=True)
class Limit:
    minimum: float = -math.inf
    maximum: float = math.inf

    def allows(self, value: float) -> bool:
        return self.minimum <= value <= self.maximum

    def __str__(self) -> str:
        if math.isfinite(self.minimum):
            return f"{self.minimum:g} to {self.maximum:g}" if math.isfinite(self.maximum) else f"≥ {self.minimum:g}"
        return f"≤ {self.maximum:g}" if math.isfinite(self.maximum) else "any"


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    unit: str
    direction: str  # which way is better: higher, lower or middle
    span: tuple[float, float]  # what a gauge shows
    station: Limit
    iso: Limit | None
    advice: Advice
    advice_if_high: Advice | None = None


_PERCENT = (0, 100)
SCORE = Measure("score", "Score", "of 100", "higher", _PERCENT, Limit(32), None, Advice.LITTLE_DETAIL)
# In the order in which advice is given: a fault that disturbs other measures comes before them.
MEASURES = {
    measure.name: measure
    for measure in (
        Measure(
            "brightness",
            "Iris brightness",
            "grey level",
            "middle",
            (0, 255),
            Limit(42, 235),
            None,
            Advice.TOO_DARK,
            Advice.TOO_BRIGHT,
        ),
        Measure("iris_diameter", "Iris diameter", "px", "higher", (0, 400), Limit(95), Limit(160), Advice.CLOSER),
        Measure("in_frame", "Limbus in frame", "%", "higher", _PERCENT, Limit(60), None, Advice.CENTRE),
        Measure("gaze", "Gaze off axis", "°", "lower", (0, 60), Limit(maximum=30), None, Advice.LOOK),
        Measure("glare", "Glare on the iris", "%", "lower", (0, 20), Limit(maximum=6), None, Advice.GLASSES),
        Measure(
            "motion_blur", "Motion blur", "% of diameter", "lower", (0, 15), Limit(maximum=7), None, Advice.HOLD_STILL
        ),
        Measure("focus", "Focus", "of 100", "higher", _PERCENT, Limit(20), None, Advice.BLURRED),
        Measure("margin", "Margin", "%", "higher", _PERCENT, Limit(0), Limit(80), Advice.CENTRE),
        Measure("usable_iris_area", "Usable iris", "%", "higher", _PERCENT, Limit(50), Limit(70), Advice.OPEN_WIDER),
        Measure(
            "iris_pupil_contrast",
            "Iris-pupil contrast",
            "%",
            "higher",
            _PERCENT,
            Limit(12),
            Limit(30),
            Advice.NEEDS_INFRARED,
        ),
        Measure(
            "pupil_dilation",
            "Pupil dilation",
            "%",
            "middle",
            _PERCENT,
            Limit(18, 72),
            Limit(20, 70),
            Advice.PUPIL_SMALL,
            Advice.PUPIL_WIDE,
        ),
        Measure(
            "iris_sclera_contrast",
            "Iris-sclera contrast",
            "%",
            "higher",
            _PERCENT,
            Limit(1),
            Limit(5),
            Advice.SOFT_LIMBUS,
        ),
        Measure("concentricity", "Concentricity", "%", "higher", (70, 100), Limit(85), Limit(90), Advice.PUPIL_ODD),
        Measure(
            "pupil_circularity", "Pupil circularity", "of 100", "higher", _PERCENT, Limit(0), None, Advice.PUPIL_ODD
        ),
        Measure(
            "grey_scale_utilisation", "Grey levels used", "bits", "higher", (0, 8), Limit(0), Limit(6), Advice.FEW_GREYS
        ),
        Measure("sharpness", "ISO sharpness", "of 100", "higher", _PERCENT, Limit(0), None, Advice.BLURRED),
        Measure("clarity", "Pattern over noise", "of 100", "higher", _PERCENT, Limit(26), None, Advice.NOISY),
    )
}
# What is enrolled is compared with every later picture, and can be taken again on the spot.
ENROLMENT_MINIMA = {SCORE.name: 40, "in_frame": 78}
# An eyepiece may cut a sliver off both the top and the bottom, which loses much of the limbus and little of the iris.
ENROLMENT_MINIMA_IF_OVERFILLED = ENROLMENT_MINIMA | {"in_frame": 65}
