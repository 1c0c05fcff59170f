"""Enrolment at a camera, as a state machine. Nothing about the person is stored until its last step.

It gathers the pictures and the operator's answers. Whether they may be stored is for `irisdesk.enrolment` to say.
"""

from irisdesk.station.enrolment.state import SIDES, Conflict, Details, EnrolmentState, Step
from irisdesk.station.enrolment.workflow import EnrolmentWorkflow

__all__ = ["SIDES", "Conflict", "Details", "EnrolmentState", "EnrolmentWorkflow", "Step"]
