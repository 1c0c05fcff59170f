"""The demo's throwaway gallery of simulated people."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from irisdesk.analysis import analyse
from irisdesk.gallery import Gallery, NewEye
from irisdesk.runtime.progress import Progress, silent
from irisdesk.station.enrolment import SIDES
from irisdesk.synthetic import photograph

ENROLLED = range(1, 9)
STRANGERS = range(9, 41)
_TAKES = 2


@contextmanager
def throwaway_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="irisdesk-demo-") as folder:
        yield Path(folder)


def throwaway_gallery(folder: Path) -> Gallery:
    """Its passphrase is never stored, so whatever a crash leaves behind is unreadable."""
    return Gallery.open(folder / "demo.irisdb", secrets.token_urlsafe(), create=True)


def enrol_simulated_people(gallery: Gallery, progress: Progress = silent) -> None:
    for person in progress(ENROLLED, len(ENROLLED), "Enrolling simulated people"):
        eyes = [
            NewEye(eye, [analyse(photograph(person, eye, take)) for take in range(_TAKES)], "simulated")
            for eye in SIDES
        ]
        gallery.save_person(f"SIM-{person:02}", eyes, {}, name=f"Simulated person {person}", consent="simulated")
