"""A quality result as the cells of a table."""

from typing import Any

from irisdesk.quality.assessment import Quality
from irisdesk.quality.catalogue import MEASURES
from irisdesk.quality.policy import Policy


def status_of(quality: Quality | None) -> str:
    return "unreadable" if quality is None else "ok" if quality.has_iris else "no_iris"


def verdict_cells(quality: Quality | None) -> dict[str, Any]:
    return {
        "score": quality and round(quality.score, 1),
        "usable": bool(quality and quality.usable),
        "iso_conformant": bool(quality and quality.iso_conformant),
        "diameter_grade": quality and quality.diameter_grade,
        "advice": quality and quality.advice,
        "advice_code": quality and quality.advice_code,
    }


def quality_cells(quality: Quality | None, policy: Policy) -> dict[str, Any]:
    """Each measure's header carries its unit, direction and limit."""
    values = {name: round(value, 3) for name, value in quality.values.items()} if quality else {}
    return verdict_cells(quality) | {
        f"{name} ({measure.unit}; {measure.direction} is better; pass {policy.limits[name]})": values.get(name)
        for name, measure in MEASURES.items()
    }
