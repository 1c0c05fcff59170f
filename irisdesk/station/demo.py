"""The demo's simulated people."""

from irisdesk.analysis import analyse
from irisdesk.enrolment import EnrolmentRequest, OfferedImage
from irisdesk.gallery import Consent
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service import Gallery
from irisdesk.station.enrolment import SIDES
from irisdesk.synthetic import photograph

ENROLLED = range(1, 9)
STRANGERS = range(9, 41)
_TAKES = 2


def enrol_simulated_people(gallery: Gallery, progress: Progress = silent) -> None:
    for person in progress(ENROLLED, len(ENROLLED), "Enrolling simulated people"):
        images = [
            OfferedImage(eye, analyse(photograph(person, eye, take)), origin="simulated")
            for eye in SIDES
            for take in range(_TAKES)
        ]
        name, consent = f"Simulated person {person}", Consent(note="simulated")
        gallery.enroller.submit(EnrolmentRequest(f"SIM-{person:02}", images, name, consent))
