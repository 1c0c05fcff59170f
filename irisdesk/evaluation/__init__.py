"""Error rates of a labelled set of images, and reports of them."""

from irisdesk.evaluation.bench import Evaluation, evaluate
from irisdesk.evaluation.report import write_evaluation

__all__ = ["Evaluation", "evaluate", "write_evaluation"]
