"""Encoding, comparing and searching iris templates."""

from irisdesk.recognition.alignment import agreement_map, fuse
from irisdesk.recognition.comparison import Comparison, Decision, combine_eyes, compare, compare_many
from irisdesk.recognition.distance import Stack
from irisdesk.recognition.gabor import encode
from irisdesk.recognition.risk import DEFAULT_FMR, Risk
from irisdesk.recognition.shared_patterns import Cause
from irisdesk.recognition.template import ALGORITHM, Template

__all__ = [
    "ALGORITHM",
    "DEFAULT_FMR",
    "Cause",
    "Comparison",
    "Decision",
    "Risk",
    "Stack",
    "Template",
    "agreement_map",
    "combine_eyes",
    "compare",
    "compare_many",
    "encode",
    "fuse",
]
