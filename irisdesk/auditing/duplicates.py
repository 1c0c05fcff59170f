"""Eyes that a gallery holds twice."""

from dataclasses import dataclass

from irisdesk.core.eyes import Eye
from irisdesk.evaluation.pairs import close_pairs
from irisdesk.recognition import Risk
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service import Gallery


@dataclass(frozen=True, order=True)
class Duplicate:
    subjects: tuple[str, str]
    eyes: tuple[Eye, Eye]
    distance: float


def gallery_duplicates(gallery: Gallery, progress: Progress = silent) -> list[Duplicate]:
    """Every pair is compared, at a threshold that keeps a false alarm in the whole run to one in a thousand."""
    stored = gallery.matcher.templates()
    threshold = Risk(gallery_size=len(stored) ** 2 // 2).threshold
    return sorted(
        Duplicate((stored[one].subject, stored[other].subject), (stored[one].eye, stored[other].eye), float(distance))
        for batch in close_pairs([eye.template for eye in stored], threshold, progress)
        for one, other, distance in zip(*batch, strict=True)
    )
