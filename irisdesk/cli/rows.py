"""Results as JSON rows and as lines of text. Every key is always there, and null where unknown."""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from irisdesk.analysis import Analysis
from irisdesk.analysis.batches import Analysed
from irisdesk.liveness import Sign
from irisdesk.quality import MEASURES, Policy, Reading
from irisdesk.quality.table import quality_cells, status_of, verdict_cells
from irisdesk.recognition import Comparison, Template
from irisdesk.vision import Contour

if TYPE_CHECKING:
    from irisdesk.gallery import Identification

Row = dict[str, Any]

_ADDED_COLUMNS = "advice_code", "apparent_eye", "fit_to_enrol", "file_advice", "clarity"


def each_eye(result: Analysed) -> list[Analysis | None]:
    """What gets a row: each eye, or the unreadable file itself."""
    return list(result.eyes) or [None]


def file_row(result: Analysed, eye: Analysis | None) -> Row:
    status = status_of(eye.quality if eye else None)
    return {"path": result.entry.name, "status": status, "error": str(result.error) if result.error else None}


def trouble(row: Row) -> str | None:
    return row["error"] or (f"{row['path']}: no iris found" if row["status"] == "no_iris" else None)


def _circle(contour: Contour) -> Row:
    return {"x": round(contour.x, 2), "y": round(contour.y, 2), "radius": round(contour.radius, 2)}


def geometry_row(result: Analysed, eye: Analysis | None) -> Row:
    found = eye and eye.segmentation
    side = next((side for side in (eye and eye.eye, result.entry.eye) if side in ("left", "right")), None)
    return {"eye": side, "iris": found and _circle(found.iris), "pupil": found and _circle(found.pupil)}


def _reading(reading: Reading) -> Row:
    bounds = {"minimum": reading.limit.minimum, "maximum": reading.limit.maximum}
    return {
        "value": None if reading.value is None else round(reading.value, 3),
        "passed": reading.passed,
        "unit": reading.measure.unit,
        "direction": reading.measure.direction,
        **{name: bound if math.isfinite(bound) else None for name, bound in bounds.items()},
    }


def quality_row(result: Analysed, eye: Analysis | None, policy: Policy) -> Row:
    quality = eye.quality if eye else None
    readings = (
        quality.measures
        if quality
        else {name: Reading(measure, None, policy.limits[name]) for name, measure in MEASURES.items()}
    )
    return {
        **file_row(result, eye),
        **verdict_cells(quality),
        "presentation": eye and eye.presentation,
        **geometry_row(result, eye),
        "apparent_eye": eye and eye.apparent_eye,
        "fit_to_enrol": bool(quality and quality.for_enrolment.usable),
        "file_advice": quality and quality.file_advice.english,
        "measures": {name: _reading(reading) for name, reading in readings.items()},
    }


def quality_text(row: Row) -> str:
    verdict = "usable" if row["usable"] else f"not usable. {row['file_advice']}"
    if row["presentation"] == "suspect":
        verdict += f" ({Sign.LOOKS_FAKE.english})"
    side = f" ({row['eye']})" if row["eye"] else ""
    return trouble(row) or f"{row['path']}{side}: score {row['score']:.0f}, {verdict}"


def table_row(row: Row, eye: Analysis | None, policy: Policy) -> Row:
    """A quality row flattened for a spreadsheet."""
    cells = {key: value for key, value in row.items() if key not in ("iris", "pupil", "measures")}
    cells |= {f"{part}_{key}": (row[part] or {}).get(key) for part in ("iris", "pupil") for key in ("x", "y", "radius")}
    cells |= quality_cells(eye.quality if eye else None, policy)
    # New columns go last, for programs that read them by position.
    return dict(sorted(cells.items(), key=lambda cell: cell[0].startswith(_ADDED_COLUMNS)))


def presentation_of(*eyes: Analysis) -> str | None:
    """Suspect if any is."""
    return max((eye.presentation for eye in eyes if eye.presentation), default=None)


def comparison_row(comparison: Comparison) -> Row:
    return {
        "distance": comparison.distance,
        "threshold": comparison.threshold,
        "match": comparison.match,
        "decision": comparison.decision,
        "cause": comparison.cause,
        "rotation_deg": comparison.rotation_deg,
        "bits_compared": comparison.bits_compared,
        "false_match_risk": comparison.false_match_risk,
    }


def remarks(path: object, eye: Analysis) -> list[str]:
    """What the user should know about an image, besides the decision."""
    poor = [] if eye.quality.usable else [f"{path}: {eye.quality.file_advice.english}"]
    return poor + [f"{path}: it {Sign.LOOKS_FAKE.english}"] * eye.suspect


def comparison_text(comparison: Comparison) -> str:
    decision = comparison.decision.replace("_", " ")
    return f"{decision}: {comparison.explanation}"


class Probe(NamedTuple):
    row: Row  # its part of an identification's
    template: Template | None
    is_fit: bool  # to be fused with the other eye


def probes(result: Analysed) -> list[Probe]:
    """One for each eye."""
    return [
        Probe(
            file_row(result, eye)
            | {"presentation": eye and eye.presentation, "probe_eye": geometry_row(result, eye)["eye"], "fused": False},
            eye.template if eye else None,
            eye is not None and eye.quality.usable and not eye.suspect,
        )
        for eye in each_eye(result)
    ]


def identification_row(found: "Identification | None") -> Row:
    return {
        "subject": found and found.subject,
        "eye": found and found.eye,
        "ambiguous": bool(found and found.ambiguous),
        "held": bool(found and found.held),
        "cause": found.candidates[0].comparison.cause if found and found.candidates else None,
        "distance": found and found.distance,
        "threshold": found and found.threshold,
        "candidates": [
            {"subject": one.subject, "eye": one.eye, **comparison_row(one.comparison)}
            for one in (found.candidates if found else ())
        ],
    }


def identification_text(row: Row, found: "Identification | None") -> str:
    if problem := trouble(row):
        return problem
    if found and found.refused:
        return f"{row['path']}: refused: it {Sign.LOOKS_FAKE.english}"
    if found is None or not found.candidates:
        return f"{row['path']}: nobody; the gallery is empty"
    if found.ambiguous:
        people = ", ".join(f"{one.subject} ({one.eye} eye, {one.comparison.distance:.3f})" for one in found.matches)
        return f"{row['path']}: nobody is named, since it matches different people: {people}"
    best, *others = found.candidates
    if found.held:
        return f"{row['path']}: nobody is named, since it matches {best.subject}, who is held for review"
    answer = (
        f"{best.subject} ({'both eyes searched' if row['fused'] else f'{best.eye} eye'})"
        if found.match
        else f"nobody ({best.comparison.decision.replace('_', ' ')})"
    )
    runner_up = (
        f"; runner-up {others[0].subject} at {others[0].comparison.distance:.3f}" if found.match and others else ""
    )
    return f"{row['path']}: {answer}: {best.comparison.explanation}{runner_up}"
