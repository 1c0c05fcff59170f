"""Advice for a picture that has already been taken. Nobody is there to move closer."""

from irisdesk.core.messages import Code
from irisdesk.quality.catalogue import Advice


class FileAdvice(Code):
    """Each has the name of the `Advice` that it stands in for."""

    NO_IRIS = "file_no_iris", "No iris was found in this picture."
    TOO_DARK = "file_too_dark", "The picture is too dark. Use one taken with more light."
    TOO_BRIGHT = "file_too_bright", "The picture is overexposed. Use one taken with less light."
    CLOSER = "file_closer", "The iris is too small in this picture. Use a closer or larger one."
    FURTHER = "file_further", "The iris is too large for this picture. Use one taken from further back."
    CENTRE = "file_centre", "The iris is too near the edge of this picture. Use one with the eye in the middle."
    LOOK = "file_look", "The eye looks away in this picture. Use one in which it faces the camera."
    GLASSES = "file_glasses", "Glare covers the iris in this picture. Use one without glasses or reflections."
    OPEN_WIDER = "file_open_wider", "Too much of the iris is hidden in this picture. Use one with the eye wide open."
    HOLD_STILL = "file_hold_still", "The picture is smeared by movement. Use a sharper one."
    BLURRED = "file_blurred", "The picture is out of focus. Use a sharper one."
    NEEDS_INFRARED = "file_needs_infrared", "The iris is almost as dark as the pupil. Use a near-infrared picture."
    SOFT_LIMBUS = "file_soft_limbus", "The iris's outer edge hardly shows in this picture. Use a more evenly lit one."
    PUPIL_SMALL = "file_pupil_small", "The pupil is very small in this picture. Use one taken in a dimmer room."
    PUPIL_WIDE = "file_pupil_wide", "The pupil is very wide in this picture. Use one taken in a brighter room."
    PUPIL_ODD = "file_pupil_odd", "The pupil looks irregular or off centre in this picture."
    BRIGHT_PUPIL = "file_bright_pupil", "The pupil is brighter than the iris. Use a picture lit from further aside."
    FEW_GREYS = "file_few_greys", "The picture has too few grey levels. Use the original, or a better exposed one."
    NOISY = "file_noisy", "Noise hides the iris's pattern in this picture. Use one taken with more light."
    LITTLE_DETAIL = "file_little_detail", "Too little iris detail shows in this picture. Use a sharper one."


def of_a_file(advice: Advice) -> Code:
    """Advice that already speaks of the picture is returned as it is."""
    return FileAdvice.__members__.get(advice.name, advice)
