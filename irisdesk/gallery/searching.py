"""Open-set search. Nothing here is logged."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce

from irisdesk.core.eyes import Eye
from irisdesk.gallery.records import Candidate, Identification
from irisdesk.gallery.templates import Templates, ranked
from irisdesk.recognition import Risk, Template, combine_eyes

CANDIDATES = 5


def search(templates: Templates, probe: Template | None, risk: Risk) -> Identification:
    risk = replace(risk, gallery_size=len(templates))
    return _closest_people(ranked(probe, templates.near(probe), risk) if probe else [], risk)


def search_both(templates: Templates, probes: Mapping[Eye, Template], risk: Risk) -> Identification:
    risk = replace(risk, gallery_size=len(templates))
    fused = []
    for subject in {one.subject for probe in probes.values() for one in templates.near(probe)}:
        own = templates.of(subject)
        # An eye enrolled without its side could be either; it is compared once, with the likelier.
        eyes = [
            min(
                (ranked(probe, [one], risk)[0] for side, probe in probes.items() if one.eye in (side, Eye.UNKNOWN)),
                key=_rank,
            )
            for one in own
        ]
        fused.append(replace(min(eyes, key=_rank), comparison=reduce(combine_eyes, (eye.comparison for eye in eyes))))
    return _closest_people(sorted(fused, key=_rank), risk)


def _rank(candidate: Candidate) -> float:
    return candidate.comparison.rank


def _closest_people(candidates: Iterable[Candidate], risk: Risk) -> Identification:
    closest: dict[str, Candidate] = {}
    for candidate in candidates:
        closest.setdefault(candidate.subject, candidate)
    return Identification(tuple(closest.values())[:CANDIDATES], risk.threshold, risk.gallery_size)
