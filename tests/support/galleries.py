"""Short ways into a gallery, and behind its door."""

from irisdesk import Consent, ConsentMethod
from irisdesk.enrolment import EnrolmentRequest, OfferedImage

HERE = ("--gallery", "people.irisdb")
VERBAL = Consent(True, ConsentMethod.VERBAL)


def file_of(gallery):
    return gallery._store.file


def submit(gallery, subject, *samples, **details):
    """Each sample is a side and an analysis."""
    images = [OfferedImage(side, sample) for side, sample in samples]
    return gallery.enroller.submit(EnrolmentRequest(subject, images, **details))


def eyes_of(gallery):
    return {person.id: person.eyes for person in gallery.people}


def actions(gallery):
    return [entry.action for entry in gallery.log.entries()]
