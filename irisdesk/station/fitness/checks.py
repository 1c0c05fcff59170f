"""From what the guide saw to a finding for each check. With no evidence, a finding is "not known"."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import median

from irisdesk.analysis import Analysis
from irisdesk.cameras.modes import USABLE_RATE
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code, Message
from irisdesk.quality import ISO, STATION
from irisdesk.recognition import Cause, Template, compare, fuse
from irisdesk.station.capture import FRAMES_KEPT

_CRISP_FOCUS = 40
_LEAST_RATE = 7
# In visible light, a brown iris is nearly as dark as the pupil, and far darker than the white of the eye.
_LEAST_PUPIL_CONTRAST, _MOST_SCLERA_CONTRAST = 45, 50
_MOST_COLOUR = 2.5  # grey levels
_COMFORTABLE_MATCH = 0.8  # of the threshold. Two captures seconds apart are the easiest pair there is


class Check(Code):
    IRIS_SIZE = "iris_size", "Iris size"
    SHARPNESS = "sharpness", "Sharpness"
    INFRARED = "infrared", "Infrared light"
    USABLE = "usable", "Usable pictures"
    FRAME_RATE = "frame_rate", "Frame rate"
    ORIENTATION = "orientation", "Upright and unmirrored"
    CLEAN_WINDOW = "clean_window", "Clean window"
    MATCH = "match", "Two captures of one eye"


class Grade(Code):
    GOOD = "good", "good"
    MARGINAL = "marginal", "marginal"
    FAILED = "failed", "failed"
    NOT_KNOWN = "not_known", "not known"


class Remark(Code):
    NO_IRIS = "no_iris", "No iris was seen."
    LARGE = "large", "The iris is {diameter_px} px across."
    SMALL = (
        "small",
        "The iris is {diameter_px} px across, and should be {wanted_px}. Move closer, or use a larger mode.",
    )
    SHARP = "sharp", "Focus scores {focus} of 100."
    SOFT = "soft", "Focus scores {focus} of 100, and should reach {wanted}. Adjust the lens or the distance."
    LIKE_INFRARED = "like_infrared", "The iris looks as it does in infrared. A pale iris does so in any light."
    DARK_IRIS = "dark_iris", "The iris is dark, as in visible light or through haze. Use near-infrared light."
    IN_COLOUR = "in_colour", "The picture has colours, so visible light reaches it. Dark irises may show little."
    USABLE = "usable", "The best frames meet the station's limits."
    UNUSABLE = "unusable", "No frame met the station's limits. {advice}"
    FLUID = "fluid", "{rate} frames a second."
    SLOW = "slow", "Only {rate} frames a second. Add light, or use a smaller or an MJPG mode."
    NO_VIDEO = "no_video", "This source gave no video to time."
    UPRIGHT = "upright", "The eye has the shape of an upright right eye."
    MIRRORED = "mirrored", "It looks like a left eye. If you showed your right, change the setting for a mirror image."
    TURNED = "turned", "The eye is upside down or on its side. Change the rotation, and test again."
    SIDE_UNCLEAR = "side_unclear", "The eye is upright. To rule out a mirror image, hold up some writing."
    SHAPE_UNCLEAR = (
        "shape_unclear",
        "The eye's shape did not tell. Hold up some writing, and see that it reads normally.",
    )
    CLEAN = "clean", "No marks stay in place as the eye moves."
    MARKED = "marked", "The same marks show wherever the eye is. Clean the camera."
    TOO_STILL = "too_still", "The eye did not move enough to tell marks on the camera from skin."
    CLOSE_MATCH = "close_match", "They match at distance {distance}; the threshold is {threshold}."
    BARE_MATCH = "bare_match", "They only just match, at distance {distance}; the threshold is {threshold}."
    NO_MATCH = "no_match", "They do not match: distance {distance}, against a threshold of {threshold}."
    CANNOT_TELL = "cannot_tell", "There is no answer, since {cause}."
    ONE_CAPTURE = "one_capture", "The eye was not seen twice."
    NEVER_LEFT = "never_left", "The eye never left the picture, so distance {distance} is not of two captures."


@dataclass(frozen=True)
class Finding:
    check: Check
    grade: Grade
    remark: Message


@dataclass
class Observations:
    first: list[Analysis] = field(default_factory=list)  # the best frames of the right eye, best first
    second: list[Analysis] = field(default_factory=list)  # and after it came back
    eye_left: bool = False
    # A mirrored face looks like any other, and whoever is in a video was not asked for an eye.
    is_right_eye_alone: bool = True
    rates: list[float] = field(default_factory=list)
    colours: list[float] = field(default_factory=list)
    marked: bool | None = None  # whether a pattern is fixed to the camera

    @property
    def frames(self) -> list[Analysis]:
        return self.first + self.second

    def typical(self, measure: str) -> float:
        return median(frame.quality.values[measure] for frame in self.frames)


Judgement = tuple[Grade, Message]
_NO_IRIS = Grade.NOT_KNOWN, Remark.NO_IRIS.about()


def findings(seen: Observations) -> tuple[Finding, ...]:
    judgements = {
        Check.IRIS_SIZE: _iris_size(seen) if seen.frames else _NO_IRIS,
        Check.SHARPNESS: _sharpness(seen) if seen.frames else _NO_IRIS,
        Check.INFRARED: _infrared(seen),
        Check.USABLE: _usable(seen) if seen.frames else _NO_IRIS,
        Check.FRAME_RATE: _frame_rate(seen),
        Check.ORIENTATION: _orientation(seen) if seen.frames else _NO_IRIS,
        Check.CLEAN_WINDOW: _clean_window(seen) if seen.frames else _NO_IRIS,
        Check.MATCH: _match(seen) if seen.frames else _NO_IRIS,
    }
    return tuple(Finding(check, *judgement) for check, judgement in judgements.items())


def _graded(value: float, least: float, good: float) -> Grade:
    if value >= good:
        return Grade.GOOD
    return Grade.MARGINAL if value >= least else Grade.FAILED


def _iris_size(seen: Observations) -> Judgement:
    diameter, wanted = round(seen.typical("iris_diameter")), round(ISO.limits["iris_diameter"].minimum)
    grade = _graded(diameter, STATION.limits["iris_diameter"].minimum, wanted)
    return grade, (Remark.LARGE if grade is Grade.GOOD else Remark.SMALL).about(diameter_px=diameter, wanted_px=wanted)


def _sharpness(seen: Observations) -> Judgement:
    focus = round(seen.typical("focus"))
    grade = _graded(focus, STATION.limits["focus"].minimum, _CRISP_FOCUS)
    return grade, (Remark.SHARP if grade is Grade.GOOD else Remark.SOFT).about(focus=focus, wanted=_CRISP_FOCUS)


def _infrared(seen: Observations) -> Judgement:
    if seen.frames:
        pupil, sclera = seen.typical("iris_pupil_contrast"), seen.typical("iris_sclera_contrast")
        too_dark_to_use = pupil < ISO.limits["iris_pupil_contrast"].minimum
        if too_dark_to_use or (pupil < _LEAST_PUPIL_CONTRAST and sclera > _MOST_SCLERA_CONTRAST):
            return (Grade.FAILED if too_dark_to_use else Grade.MARGINAL), Remark.DARK_IRIS.about()
    if seen.colours and median(seen.colours) > _MOST_COLOUR:
        return Grade.MARGINAL, Remark.IN_COLOUR.about()
    return (Grade.GOOD, Remark.LIKE_INFRARED.about()) if seen.frames else _NO_IRIS


def _usable(seen: Observations) -> Judgement:
    """By the usual limits, whatever this station's own are, so that reports can be compared."""
    qualities = [replace(frame.quality, policy=STATION) for frame in seen.frames]
    if any(quality.usable for quality in qualities):
        return Grade.GOOD, Remark.USABLE.about()
    return Grade.FAILED, Remark.UNUSABLE.about(advice=qualities[0].advice_code)


def _frame_rate(seen: Observations) -> Judgement:
    if not seen.rates:
        return Grade.NOT_KNOWN, Remark.NO_VIDEO.about()
    grade = _graded(rate := median(seen.rates), _LEAST_RATE, USABLE_RATE)
    return grade, (Remark.FLUID if grade is Grade.GOOD else Remark.SLOW).about(rate=round(rate))


def _orientation(seen: Observations) -> Judgement:
    def mostly(answers: list[bool]) -> bool:
        return sum(answers) > len(answers) / 2

    if mostly([frame.upright is False for frame in seen.frames]):
        return Grade.FAILED, Remark.TURNED.about()
    if not mostly([frame.upright is True for frame in seen.frames]):
        return Grade.NOT_KNOWN, Remark.SHAPE_UNCLEAR.about()
    if seen.is_right_eye_alone and mostly([frame.apparent_eye is Eye.LEFT for frame in seen.frames]):
        return Grade.FAILED, Remark.MIRRORED.about()
    if seen.is_right_eye_alone and mostly([frame.apparent_eye is Eye.RIGHT for frame in seen.frames]):
        return Grade.GOOD, Remark.UPRIGHT.about()
    return Grade.NOT_KNOWN, Remark.SIDE_UNCLEAR.about()


def _clean_window(seen: Observations) -> Judgement:
    if seen.marked is None:
        return Grade.NOT_KNOWN, Remark.TOO_STILL.about()
    return (Grade.FAILED, Remark.MARKED.about()) if seen.marked else (Grade.GOOD, Remark.CLEAN.about())


def _fused(frames: Sequence[Analysis]) -> Template:
    """As an enrolment would."""
    best, *others = (frame.template for frame in frames[:FRAMES_KEPT] if frame.template)
    return fuse([best, *(other for other in others if compare(best, other).match)])


def _match(seen: Observations) -> Judgement:
    if not (seen.first and seen.second):
        return Grade.NOT_KNOWN, Remark.ONE_CAPTURE.about()
    result = compare(_fused(seen.first), _fused(seen.second))
    if result.cause or result.distance is None:
        grade = Grade.FAILED if result.cause is Cause.CAMERA else Grade.NOT_KNOWN
        return grade, Remark.CANNOT_TELL.about(cause=result.cause)
    facts = {"distance": round(result.distance, 3), "threshold": round(result.threshold, 3)}
    if not result.match:
        return Grade.FAILED, Remark.NO_MATCH.about(**facts)
    if not seen.eye_left:
        return Grade.NOT_KNOWN, Remark.NEVER_LEFT.about(**facts)
    if result.distance > _COMFORTABLE_MATCH * result.threshold:
        return Grade.MARGINAL, Remark.BARE_MATCH.about(**facts)
    return Grade.GOOD, Remark.CLOSE_MATCH.about(**facts)
