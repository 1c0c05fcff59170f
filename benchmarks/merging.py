"""An evening's merge into a large gallery: `python -m benchmarks.merging [PEOPLE [NEWCOMERS]]`.

Everyone has two eyes. The gallery's are made-up templates, and the newcomers' are rendered images.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.made_up import filled
from benchmarks.processes import PASSPHRASE, command
from benchmarks.tables import print_table
from irisdesk import Gallery, analyse
from irisdesk.enrolment import EnrolmentRequest, OfferedImage
from irisdesk.enrolment.request import EyeImage
from irisdesk.runtime.processes import in_processes
from irisdesk.station.enrolment import SIDES
from irisdesk.synthetic import photograph

_FIRST_PERSON = 10_000


def _images_of(person: int) -> list[OfferedImage]:
    return [OfferedImage(side, EyeImage.of(analyse(photograph(person, side))), exception="simulated") for side in SIDES]


def newcomers(path: Path, count: int) -> Path:
    with Gallery.open(path, PASSPHRASE, create=True) as gallery, gallery.transaction():
        people = range(_FIRST_PERSON, _FIRST_PERSON + count)
        for person, images in zip(people, in_processes(_images_of, people, count), strict=True):
            gallery.enroller.submit(EnrolmentRequest(f"N{person}", images))
    return path


def measure(large: Path, small: Path) -> list[list[str]]:
    evening, everyone = large.with_name("evening.irisbundle"), large.with_name("everyone.irisbundle")
    steps = {
        "Send the newcomers": ("send", evening, "--gallery", small),
        "Receive them into the large gallery": ("receive", evening, "--gallery", large),
        "Receive them again": ("receive", evening, "--gallery", large),
        "Send everyone": ("send", everyone, "--gallery", large),
        "Receive everyone, all of them known": ("receive", everyone, "--gallery", large),
    }
    return [
        [name, f"{command('gallery', *arguments, IRISDESK_BUNDLE_PASSPHRASE=PASSPHRASE).seconds:.1f}"]
        for name, arguments in steps.items()
    ]


if __name__ == "__main__":
    people, count = [*map(int, sys.argv[1:]), *(100_000, 1_000)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        galleries = filled(Path(folder) / "large.irisdb", 2 * people), newcomers(Path(folder) / "small.irisdb", count)
        print_table(["Step", "Seconds"], measure(*galleries))
