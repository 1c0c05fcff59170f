"""Whether an eye matches less well as time passes, and if so why (after Ellavarason, 2013)."""

from irisdesk.evaluation.ageing.history import study_history
from irisdesk.evaluation.ageing.report import write_ageing
from irisdesk.evaluation.ageing.study import Ageing, study_ageing

__all__ = ["Ageing", "study_ageing", "study_history", "write_ageing"]
