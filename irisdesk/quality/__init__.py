"""How good an iris image is: measures, limits, a score and one line of advice."""

from irisdesk.quality.assessment import Quality, Reading, assess, diameter_grade
from irisdesk.quality.catalogue import MEASURES, SCORE, Advice, Limit, Measure
from irisdesk.quality.file_advice import FileAdvice, of_a_file
from irisdesk.quality.policy import BUILT_IN, ISO, MOSIP, STATION, Policy, load_policy

__all__ = [
    "BUILT_IN",
    "ISO",
    "MEASURES",
    "MOSIP",
    "SCORE",
    "STATION",
    "Advice",
    "FileAdvice",
    "Limit",
    "Measure",
    "Policy",
    "Quality",
    "Reading",
    "assess",
    "diameter_grade",
    "load_policy",
    "of_a_file",
]
