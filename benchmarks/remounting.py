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
from irisdesk.enrolment import EnrolmentRequest, OfferedImage
from irisdesk.formats.images import read_image

_SETS, _EYES, _CROWD = ("casia-lamp", "iitd", "mmu1"), 30, 10_000
_MOUNTINGS = {
    "Mirrored": [Mounting(0, True)],
    "Upside down, mirrored or not": [Mounting(180), Mounting(180, True)],
    "On its side, mirrored or not": [Mounting(turn, mirrored) for turn in (90, 270) for mirrored in (False, True)],
}


def caught(data: Path, name: str) -> Iterator[str]:
    paths = defaultdict(list)
    for entry in entries_of(data, name):
        paths[f"{entry.subject} {entry.eye}"].append(entry.path)
    with Gallery.throwaway() as gallery:
        fill(gallery, _CROWD)
        chosen = [eye for eye in paths if len(paths[eye]) > 1][:_EYES]
        enrolled = [eye for eye in chosen if gallery.enroll(eye, Eye.LEFT, analyse(paths[eye][0])).enrolled]
        for mountings in _MOUNTINGS.values():
            pictures = (one.upright(read_image(paths[eye][-1])) for one in mountings for eye in enrolled)
            requests = (EnrolmentRequest("new", [OfferedImage(Eye.LEFT, analyse(pixels))]) for pixels in pictures)
            refusals = [review.objection for review in map(gallery.enroller.review, requests) if not review.left_out]
            yield f"{sum(map(bool, refusals))} of {len(refusals)}"


def main() -> None:
    data = data_folder(__doc__)
    print_table(["Usable images held back as duplicates", *_MOUNTINGS], ([name, *caught(data, name)] for name in _SETS))


if __name__ == "__main__":
    main()
