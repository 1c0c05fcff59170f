"""Open-set search. Nothing here is logged."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import compress

import numpy as np

from irisdesk.core.eyes import Eye
from irisdesk.gallery.model import Candidate, Identification
from irisdesk.gallery.templates import StoredTemplate, Templates, compared, ranked
from irisdesk.recognition import Risk, Stack, Template, combine_eyes
from irisdesk.recognition.remounting import remounted

CANDIDATES = 5


def search(templates: Templates, probe: Template | None, risk: Risk) -> Identification:
    risk = replace(risk, gallery_size=len(templates))
    return _closest_people(ranked(probe, templates.near(probe), risk) if probe else [], risk)


def search_both(templates: Templates, probes: Mapping[Eye, Template], risk: Risk) -> Identification:
    risk = replace(risk, gallery_size=len(templates))
    stored = templates.of(*{one.subject for probe in probes.values() for one in templates.near(probe)})
    by_subject: defaultdict[str, list[Candidate]] = defaultdict(list)
    outright = []
    for against_probes in zip(*(compared(probe, stored, risk) for probe in probes.values()), strict=True):
        # An eye enrolled without its side could be either; it is compared once, with the likelier.
        fitting = (one for side, one in zip(probes, against_probes, strict=True) if one.eye in (side, Eye.UNKNOWN))
        by_subject[against_probes[0].subject].append(min(fitting, key=_rank))
        # One eye that matches outright is enough, also if the sides were enrolled the wrong way round.
        outright += [one for one in against_probes if one.comparison.match]
    fused = [
        replace(min(eyes, key=_rank), comparison=reduce(combine_eyes, (eye.comparison for eye in eyes)))
        for eyes in by_subject.values()
    ]
    return _closest_people(fused + outright, risk)


def search_among(probe: Template | None, stored: Sequence[StoredTemplate], risk: Risk) -> Identification:
    """Among one person's eyes, at the threshold for a single comparison."""
    return replace(_closest_people(ranked(probe, stored, risk), risk), gallery_size=len(stored))


def enrolled_as(probe: Template, *galleries: Templates) -> list[Candidate]:
    """Every eye that the probe matches, and then those of which it cannot be told, in galleries that count as one."""
    risk = Risk(gallery_size=sum(map(len, galleries)))
    near = [stored for templates in galleries for stored in templates.near(probe)]
    return [
        candidate for candidate in ranked(probe, near, risk) if candidate.comparison.match or candidate.comparison.doubt
    ]


def enrolled_remounted(probe: Template, *galleries: Templates) -> list[Candidate]:
    """Like `enrolled_as`, had the camera been turned or mirrored."""
    others = remounted(probe)
    risk = Risk(gallery_size=len(others) * sum(map(len, galleries)))
    near = [stored for templates in galleries for stored in templates.near_any(others)]
    probes, stored = np.indices((len(others), len(near))).reshape(2, -1)
    distances = Stack([*(one.template for one in near), *others]).measure(stored, probes + len(near)).distance
    close = distances.reshape(len(others), len(near)) <= np.float64(risk.threshold)
    return [
        candidate
        for other, matches in zip(others, close, strict=True)
        if matches.any()
        for candidate in ranked(other, list(compress(near, matches)), risk)
    ]


def _rank(candidate: Candidate) -> tuple[bool, float]:
    """Matches come first, since a closer eye may still be "cannot tell"."""
    return not candidate.comparison.match, candidate.comparison.rank


def _closest_people(candidates: Iterable[Candidate], risk: Risk) -> Identification:
    closest: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=_rank):
        closest.setdefault(candidate.subject, candidate)
    return Identification(tuple(closest.values())[:CANDIDATES], risk.threshold, risk.gallery_size)
