"""The demo's simulated people."""

from collections.abc import Sequence

import numpy as np

from irisdesk.analysis import analyse
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.enrolment import EnrolmentRequest, OfferedImage
from irisdesk.gallery import Consent
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service import Gallery
from irisdesk.station.enrolment import SIDES
from irisdesk.synthetic import Sensor, photograph

ENROLLED = range(1, 9)
STRANGERS = range(9, 41)
CROWD = range(41, 65)  # enrolled too, so that the two distributions have enough pairs
_TAKES = 3


def enrol_simulated_people(gallery: Gallery, progress: Progress = silent, people: Sequence[int] = ENROLLED) -> None:
    for person in progress(people, len(people), "Enrolling simulated people"):
        images = [
            OfferedImage(eye, analyse(_photograph(person, eye, take)), origin="simulated")
            for eye in SIDES
            for take in range(_TAKES)
        ]
        name, consent = f"Simulated person {person}", Consent(note="simulated")
        gallery.enroller.submit(EnrolmentRequest(f"SIM-{person:02}", images, name, consent))


def _photograph(person: int, eye: Eye, take: int) -> Grey:
    """After the first, the crowd's pictures vary as those of different days do."""
    if take == 0 or person not in CROWD:
        return photograph(person, eye, take)
    rng = np.random.default_rng([person, eye is Eye.LEFT, take])
    return photograph(
        person,
        eye,
        take,
        sensor=Sensor(blur=rng.uniform(0.6, 2), noise=rng.uniform(2, 5)),
        radius=rng.uniform(70, 115),
        openness=rng.uniform(0.65, 1),
        dilation=rng.uniform(0.29, 0.55),
        gaze=complex(*rng.normal(0, 0.13, 2)),
    )
