"""Measured values held against a policy."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from irisdesk.core.arrays import Crop, Grey, mean_square
from irisdesk.core.messages import Code
from irisdesk.quality.catalogue import (
    ENROLMENT_MINIMA,
    ENROLMENT_MINIMA_IF_OVERFILLED,
    MEASURES,
    Advice,
    Limit,
    Measure,
)
from irisdesk.quality.causes import has_bright_pupil, is_squashed
from irisdesk.quality.file_advice import of_a_file
from irisdesk.quality.measure import measure_eye, measure_frame
from irisdesk.quality.policy import ISO, Policy
from irisdesk.vision import Segmentation

_GRADES = ((200, "good"), (150, "acceptable"), (100, "marginal"), (0, "too_small"))
_USUAL_DETAIL = 0.35  # scores 63
_USUAL_DILATION = 0.4
_NEED_A_DARK_PUPIL = {"gaze", "motion_blur", "iris_pupil_contrast", "iris_sclera_contrast", "pupil_circularity"}


def diameter_grade(diameter: float) -> str:
    """ISO/IEC 19794-6's grade for an iris of so many pixels."""
    return next(grade for least, grade in _GRADES if diameter >= least)


@dataclass(frozen=True)
class Reading:
    measure: Measure
    value: float | None  # None without an iris
    limit: Limit

    @property
    def passed(self) -> bool | None:
        return None if self.value is None else self.limit.allows(self.value)


@dataclass(frozen=True)
class Quality:
    """`dataclasses.replace(quality, policy=...)` gives the verdict under other limits."""

    values: Mapping[str, float]
    score: float  # 0-100; the higher, the less likely the image is to fail to match
    policy: Policy
    crowded: bool = False  # the frame is too small for the iris and its margins
    bright_pupil: bool = False  # the retina shines back, as it does when the lamp is beside the lens
    squashed: bool = False  # the picture has half the rows that it should
    overfilled: bool = False  # the iris runs past both the top and the bottom of the frame

    @property
    def has_iris(self) -> bool:
        return "iris_diameter" in self.values

    @cached_property
    def measures(self) -> dict[str, Reading]:
        return {
            name: Reading(measure, self.values.get(name), self.policy.limits[name])
            for name, measure in MEASURES.items()
        }

    @property
    def usable(self) -> bool:
        return self.advice_code is Advice.GOOD

    @cached_property
    def for_enrolment(self) -> "Quality":
        """The verdict and advice under the higher limits of enrolment."""
        minima = ENROLMENT_MINIMA_IF_OVERFILLED if self.overfilled else ENROLMENT_MINIMA
        return replace(self, policy=self.policy.raised_to(minima))

    @cached_property
    def worth_trying(self) -> bool:
        """Whether a station may search with it. If it is not `usable`, a miss does not show a stranger."""
        return self.usable or replace(self, policy=self.policy.for_trying).usable

    @property
    def iso_conformant(self) -> bool:
        """Whether every limit that ISO/IEC 29794-6 sets is met, whatever the policy."""
        return self.has_iris and all(
            ISO.limits[name].allows(self.values[name]) for name in MEASURES if MEASURES[name].iso
        )

    @property
    def diameter_grade(self) -> str | None:
        return diameter_grade(self.values["iris_diameter"]) if self.has_iris else None

    @property
    def advice(self) -> str:
        """`advice_code` in English."""
        return self.advice_code.english

    @property
    def file_advice(self) -> Code:
        """`advice_code` as it is said of a picture that has already been taken."""
        return of_a_file(self.advice_code)

    @cached_property
    def advice_code(self) -> Advice:
        """The one thing to put right first."""
        if self.squashed:
            return Advice.SQUASHED
        if not self.has_iris:
            return Advice.NO_IRIS
        for name in MEASURES:
            if not (limit := self.policy.limits[name]).allows(self.values[name]):
                return self._advice_on(name, self.values[name] > limit.maximum)
        return Advice.GOOD if self.policy.limits["score"].allows(self.score) else Advice.LITTLE_DETAIL

    @property
    def framing_advice(self) -> Advice:
        """What would bring more of the iris into the frame."""
        return Advice.FURTHER if self.crowded else Advice.CENTRE

    def _advice_on(self, name: str, too_high: bool) -> Advice:
        if name == "iris_diameter" and too_high:
            return Advice.FURTHER
        if name in ("margin", "in_frame"):
            return self.framing_advice
        if self.bright_pupil and name in _NEED_A_DARK_PUPIL:
            return Advice.BRIGHT_PUPIL
        measure = MEASURES[name]
        return measure.advice_if_high if too_high and measure.advice_if_high else measure.advice


def assess(image: Grey, found: Segmentation | None, policy: Policy, crop: Crop | None = None) -> Quality:
    return assess_each(image, [found], policy, crop)[0]


def assess_each(
    image: Grey, found: Sequence[Segmentation | None], policy: Policy, crop: Crop | None = None
) -> list[Quality]:
    """The eyes of one frame share its measures."""
    shared = measure_frame(image[crop] if crop else image)
    return [_assess(image, one, policy, shared) for one in found]


def _assess(image: Grey, found: Segmentation | None, policy: Policy, shared: dict[str, float]) -> Quality:
    if found is None:
        return Quality(shared, 0.0, policy, squashed=is_squashed(image, None))
    values = shared | measure_eye(found)
    height, width = image.shape
    crowded = min(width / 1.6, height / 1.2) < values["iris_diameter"]
    overfilled = max(found.iris.y, height - found.iris.y) < found.iris.radius
    faults = has_bright_pupil(found, values), is_squashed(image, found)
    return Quality(values, _score(found), policy, crowded, *faults, overfilled)


def _score(found: Segmentation) -> float:
    """The restorer's answer shrinks wherever it is unsure, so its power says how much pattern is known.

    An unusual pupil size stretches that pattern away from how other pictures will show it.
    """
    stretch = abs(found.pupil.radius / found.iris.radius - _USUAL_DILATION)
    detail = mean_square(found.strip.pattern) * max(1 - 1.5 * stretch, 0)
    return 100 * (1 - math.exp(-detail / _USUAL_DETAIL))
