"""Whether a changed mounting can enrol someone twice: `python -m benchmarks.remounting DATA`.

One image of each eye is enrolled among made-up eyes. Another is then offered under a new ID, in each other mounting.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.made_up import fill
from benchmarks.real import data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk import Eye, Gallery, analyse
from irisdesk.cameras import Mounting
from irisdesk.cameras.mounting import ROTATIONS
from irisdesk.enrolment import EnrolmentRequest, OfferedImage
from irisdesk.formats.images import read_image

_SETS, _EYES, _CROWD = ("casia-lamp", "iitd", "mmu1"), 30, 10_000
_MOUNTINGS = [Mounting(turn, mirrored) for mirrored in (False, True) for turn in ROTATIONS]


def caught(data: Path, name: str) -> Iterator[str]:
    paths = defaultdict(list)
    for entry in entries_of(data, name):
        paths[f"{entry.subject} {entry.eye}"].append(entry.path)
    with Gallery.throwaway() as gallery:
        fill(gallery, _CROWD)
        chosen = [eye for eye in paths if len(paths[eye]) > 1][:_EYES]
        enrolled = [eye for eye in chosen if gallery.enroll(eye, Eye.LEFT, analyse(paths[eye][0])).enrolled]
        for mounting in _MOUNTINGS:
            images = [OfferedImage(Eye.LEFT, analyse(mounting.upright(read_image(paths[eye][-1])))) for eye in enrolled]
            reviews = [gallery.enroller.review(EnrolmentRequest("new", [image])) for image in images]
            fit = [review for review in reviews if not review.left_out]
            yield f"{sum(review.objection is not None for review in fit)} of {len(fit)}"


def main() -> None:
    data = data_folder(__doc__)
    headings = [f"{one.rotation_deg}°{', mirrored' * one.mirrored}" for one in _MOUNTINGS]
    print_table(["Usable images held back", *headings], ([name, *caught(data, name)] for name in _SETS))


if __name__ == "__main__":
    main()
