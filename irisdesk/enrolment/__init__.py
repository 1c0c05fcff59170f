"""The one set of rules for who may be stored under which ID, whether they come from a camera, a file or a program."""

from irisdesk.enrolment.refusals import Objection, Refusal
from irisdesk.enrolment.request import EnrolmentRequest, EnrolmentResult, EyeImage, Intent, OfferedImage, Review

__all__ = [
    "EnrolmentRequest",
    "EnrolmentResult",
    "EyeImage",
    "Intent",
    "Objection",
    "OfferedImage",
    "Refusal",
    "Review",
]
