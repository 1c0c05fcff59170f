"""The encrypted store of enrolled people, and searching it. Only `irisdesk.service` may change one."""

from irisdesk.gallery.consent import Consent, ConsentMethod
from irisdesk.gallery.events import Action, LogEntry
from irisdesk.gallery.model import Candidate, EnrolledEye, Identification, StoredImage, Subject

__all__ = [
    "Action",
    "Candidate",
    "Consent",
    "ConsentMethod",
    "EnrolledEye",
    "Identification",
    "LogEntry",
    "StoredImage",
    "Subject",
]
