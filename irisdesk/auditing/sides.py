"""Subjects whose left and right are swapped throughout, which matching cannot show but the eyes' shape can."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from irisdesk.auditing.items import Finding, Ground, Item, Kind
from irisdesk.core.caveats import Caveat
from irisdesk.core.eyes import Eye
from irisdesk.vision.orientation import SURE_OF_SIDE


def side_findings(items: Sequence[Item]) -> tuple[list[Finding], list[str]]:
    """Findings, and a note in their place for each camera whose images are nearly all the other way round."""
    cameras: dict[str, dict[str, list[Item]]] = defaultdict(lambda: defaultdict(list))
    for item in items:
        if item.entry.subject and item.eye is not Eye.UNKNOWN and item.leftness:
            cameras[item.entry.camera][item.label[0]].append(item)
    findings: list[Finding] = []
    notes: list[str] = []
    for camera, subjects in cameras.items():
        swapped, as_labelled = ([own for own in subjects.values() if _is_clear(own, sign)] for sign in (-1, 1))
        odd, ground = swapped, Ground.SHAPE_SWAPPED
        if len(swapped) >= max(2, 4 * len(as_labelled), len(subjects) / 2):
            caveat = Caveat.SWAPPED_ON_CAMERA if camera else Caveat.SWAPPED
            notes.append(caveat.said(count=len(swapped), subjects=len(subjects), camera=camera, why=Caveat.WHY_SWAPPED))
            odd, ground = as_labelled, Ground.SHAPE_ODD
        for own in odd:
            other_side = next((item for item in own if item.eye is not own[0].eye), None)
            findings.append(Finding.about(Kind.SWAPPED_EYES, own, ground.about(), other_side))
    return findings, notes


def _is_clear(own: list[Item], sign: int) -> bool:
    """Whether one subject's images bear out their labels (`sign` 1) or the opposite (-1).

    An oddly shaped eye misleads in every image of it, so each eye counts once, and one alone must be twice as sure.
    """
    eyes = [
        sign * towards * fmean(odds)
        for side, towards in ((Eye.LEFT, 1), (Eye.RIGHT, -1))
        if (odds := [item.leftness for item in own if item.eye is side])
    ]
    return min(eyes) > 0 and sum(eyes) >= 2 * SURE_OF_SIDE
