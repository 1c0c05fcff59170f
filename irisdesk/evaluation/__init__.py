"""Error rates of a labelled set of images, whether they rise with time, and reports of both."""

from irisdesk.evaluation.ageing import Ageing, study_ageing, study_history, write_ageing
from irisdesk.evaluation.bench import Evaluation, evaluate, evaluate_methods
from irisdesk.evaluation.listed import evaluate_pairs
from irisdesk.evaluation.methods import Method
from irisdesk.evaluation.report import write_evaluation

__all__ = [
    "Ageing",
    "Evaluation",
    "Method",
    "evaluate",
    "evaluate_methods",
    "evaluate_pairs",
    "study_ageing",
    "study_history",
    "write_ageing",
    "write_evaluation",
]
