"""What an enrolment must pass before it is saved."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.gallery import Candidate, Gallery
from irisdesk.gallery.searching import search
from irisdesk.gallery.templates import ranked
from irisdesk.recognition import Risk, compare
from irisdesk.station.capture import CapturedEye


@dataclass(frozen=True)
class Conflict:
    """A captured eye beside an enrolled one, for the operator to judge.

    Either they match under different IDs, or they do not although the ID is the same.
    """

    eye: Eye
    shot: CapturedEye
    other: Candidate
    other_name: str
    other_image: Grey | None

    @property
    def is_duplicate(self) -> bool:
        return self.other.comparison.match

    @property
    def key(self) -> tuple[str, bool]:
        return self.other.subject, self.is_duplicate


def conflicts(gallery: Gallery, subject: str, shots: Mapping[Eye, CapturedEye]) -> list[Conflict]:
    """Each eye is searched against both sides of everyone, since operators swap them."""
    with gallery.file.reading():
        found = [
            (eye, other)
            for eye, shot in shots.items()
            for other in gallery.duplicates_of(shot.template)
            if other.subject != subject
        ]
        found += _mismatch(gallery, subject, shots)
        return [
            Conflict(
                eye,
                shots[eye],
                other,
                gallery.people.get(other.subject).name,
                next(stored.image for stored in gallery.people.eyes(other.subject) if stored.eye is other.eye),
            )
            for eye, other in found
        ]


def _mismatch(gallery: Gallery, subject: str, shots: Mapping[Eye, CapturedEye]) -> list[tuple[Eye, Candidate]]:
    """A new eye that would replace one that it does not match; or any, if none matches."""
    stored = gallery.templates.of(subject)
    pairs = [(eye, other) for eye, shot in shots.items() for other in ranked(shot.template, stored, Risk())]
    known = {eye for eye, other in pairs if other.comparison.match}
    replacing = [(eye, other) for eye, other in pairs if eye not in known and other.eye is eye]
    return (replacing or ([] if known else pairs))[:1]


def confirms(gallery: Gallery, own_ids: Collection[str], shots: Mapping[Eye, CapturedEye], fresh: CapturedEye) -> bool:
    """Would this fresh capture be identified as the new person, once they are in the gallery?

    `own_ids` are theirs, and those that the operator has agreed may hold the same eye.
    """
    risk = Risk(gallery_size=len(gallery.templates) + len(shots))
    own = min((compare(shot.template, fresh.template, risk) for shot in shots.values()), key=lambda result: result.rank)
    rivals = [
        other.comparison
        for other in search(gallery.templates, fresh.template, risk).candidates
        if other.subject not in own_ids
    ]
    return own.match and all(own.rank < rival.rank for rival in rivals)
