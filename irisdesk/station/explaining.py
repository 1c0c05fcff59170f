"""One comparison taken apart for an audience, and the rules for showing an enrolled code."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from irisdesk.analysis import Analysis, analyse
from irisdesk.cameras import Origin
from irisdesk.core.arrays import Flags, Floats
from irisdesk.core.errors import InputError, RoleError
from irisdesk.core.messages import Code
from irisdesk.quality import Policy
from irisdesk.recognition import Comparison, Risk, Template, compare
from irisdesk.recognition.alignment import laid_over
from irisdesk.recognition.rotations import distance_by_rotation
from irisdesk.service import Gallery
from irisdesk.station.recognition import Outcome, Verdict
from irisdesk.storage.private import write_private


class Withheld(Code):
    NOT_RECOGNISED = "not_recognised", "An enrolled code is shown only once its owner has been recognised."
    NOT_ALLOWED = "not_allowed", "Not shown, because this account may not export."


@dataclass(frozen=True)
class Explanation:
    """Whatever is known so far. Without a `comparison` it shows one eye alone."""

    probe: Analysis
    comparison: Comparison | None = None
    rotations: tuple[Floats, Floats] | None = None  # degrees, and the distance at each
    other: Template | None = None  # laid over the probe's; None if it is withheld
    owner: str = ""  # of `other`, if that is from the gallery
    withheld: Withheld | None = None
    second: Analysis | None = None  # the other file's eye

    @classmethod
    def of(cls, probe: Analysis, other: Template | None, risk: Risk) -> "Explanation":
        comparison = compare(other, probe.template, risk)
        if other is None or probe.template is None:
            return cls(probe, comparison)
        return cls(probe, comparison, distance_by_rotation(other, probe.template), laid_over(probe.template, other))

    @classmethod
    def of_files(cls, first: Path, second: Path, policy: Policy, fmr: float) -> "Explanation":
        one, other = analyse(first, policy=policy), analyse(second, policy=policy)
        return replace(cls.of(one, other.template, Risk(fmr)), second=other)

    def bits(self) -> tuple[Flags, Flags] | None:
        """Which were compared, and which of those differ."""
        if self.probe.template is None or self.other is None:
            return None
        (own, own_stable, _), (other, other_stable, _) = self.probe.template.planes(), self.other.planes()
        compared = own_stable & other_stable
        return compared, compared & (own != other)


def errors_at(threshold: float, genuine: Floats, impostor: Floats) -> tuple[int, int]:
    """How many false matches, and how many misses, a threshold would give."""
    return int(np.count_nonzero(impostor <= threshold)), int(np.count_nonzero(genuine > threshold))


class Explainer:
    """Putting an enrolled code on a screen lets it out, so each person's is logged before it is first shown.

    A stranger is set against whoever was recognised last, since the closest eye is that of someone who never
    stepped up. Its methods wait for the disk.
    """

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._volunteer: tuple[str, Template] | None = None
        self._logged: dict[str, bool] = {}

    def explain(self, verdict: Verdict, in_view: Analysis) -> Explanation:
        if not (verdict.probe and verdict.found and verdict.reference):
            return Explanation(in_view)
        closest = verdict.found.match or verdict.found.candidates[0]
        owner, reference = closest.subject, verdict.reference
        if verdict.outcome is Outcome.RECOGNISED:
            self._volunteer = owner, reference
        elif self._volunteer and not (closest.comparison.match or closest.comparison.doubt):
            owner, reference = self._volunteer
        explanation = Explanation.of(verdict.probe, reference, closest.comparison.risk)
        if withheld := self._why_withheld(owner):
            return replace(explanation, other=None, withheld=withheld)
        return replace(explanation, owner=owner)

    def save(self, explanation: Explanation, png: bytes, path: Path) -> None:
        """Writes its picture privately. If that holds an enrolled code or an enrolled eye, it is logged first."""
        if path.exists():
            raise InputError(f"{path}: the file already exists; choose another name")
        if explanation.second is None:  # two files were in clear already
            found = self._gallery.matcher.search(explanation.probe.template, Risk())
            pictured = {explanation.owner, *(match.subject for match in found.matches)} - {""}
            if pictured:
                self._gallery.images.log_export(sorted(pictured), "explain_picture")
        write_private(path, png)

    def _is_simulated(self, subject: str) -> bool:
        return {image.origin for image in self._gallery.images.of(subject)} == {Origin.SIMULATED}

    def _why_withheld(self, owner: str) -> Withheld | None:
        if not ((self._volunteer and self._volunteer[0] == owner) or self._is_simulated(owner)):
            return Withheld.NOT_RECOGNISED
        if owner not in self._logged:
            try:
                self._gallery.images.log_export([owner], "explain_screen")
                self._logged[owner] = True
            except RoleError:
                self._logged[owner] = False
        return None if self._logged[owner] else Withheld.NOT_ALLOWED
