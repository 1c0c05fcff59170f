"""The encrypted store of enrolled people, and searching it."""

from irisdesk.gallery.records import Candidate, EnrolledEye, Enrolment, Identification, NewEye, Subject
from irisdesk.gallery.store import Gallery, default_gallery_path

__all__ = [
    "Candidate",
    "EnrolledEye",
    "Enrolment",
    "Gallery",
    "Identification",
    "NewEye",
    "Subject",
    "default_gallery_path",
]
