"""Ageing from a gallery's match history: each match against the day its eye was enrolled."""

import json
from datetime import datetime
from pathlib import Path

import numpy as np

from irisdesk.analysis import analyse
from irisdesk.errors import InputError
from irisdesk.evaluation.ageing.study import Ageing, MethodStudy
from irisdesk.evaluation.ageing.timeline import Timeline, choose_split
from irisdesk.evaluation.bench import label_numbers
from irisdesk.evaluation.methods import Method
from irisdesk.eyes import Eye
from irisdesk.formats.images import decode_image
from irisdesk.formats.manifest import Entry
from irisdesk.gallery import Gallery
from irisdesk.progress import Progress, silent
from irisdesk.recognition import Risk

_SECONDS_A_DAY = 86_400


def study_history(
    gallery: Gallery, risk: Risk | None = None, split_days: float | None = None, progress: Progress = silent
) -> Ageing:
    with gallery.file.reading():
        eyes = gallery.file.query(
            "SELECT id, subject, side, enrolled_at FROM eyes WHERE id IN (SELECT eye FROM matches) ORDER BY id"
        )
        matches = gallery.file.query("SELECT eye, at, distance, measures FROM matches ORDER BY rowid")
    if not matches:
        raise InputError(f"{gallery.file.path}: nobody has been recognised yet, so there is no history to study")
    # Enrolments come first in the timeline, then the matches.
    position = {eye[0]: number for number, eye in enumerate(eyes)}
    first, second = np.array([position[match[0]] for match in matches]), len(eyes) + np.arange(len(matches))
    events = [(subject, side, "enrolled", at) for _, subject, side, at in eyes]
    events += [(*events[position[eye]][:2], "matched", at) for eye, at, _, _ in matches]
    entries = [Entry(f"{side} eye {what} {at}", Path(), subject, Eye(side)) for subject, side, what, at in events]
    times = np.array([datetime.fromisoformat(at).timestamp() for *_, at in events]) / _SECONDS_A_DAY
    split = choose_split(times[second] - times[first], split_days)
    timeline = Timeline(entries, *label_numbers(entries), times, True, first, second, split)

    recorded = [json.loads(match[3]) for match in matches]
    measured = {match[0] for match, values in zip(matches, recorded, strict=True) if values}
    enrolled = [
        _enrolment_measures(gallery, eye, side) if eye in measured else {}
        for eye, _, side, _ in progress(eyes, len(eyes), "Analysing")
    ]
    distances = np.array([match[2] for match in matches])
    study = MethodStudy.of(Method(), timeline, distances, enrolled + recorded, (risk or Risk()).threshold)
    return Ageing(timeline, [study], from_history=True)


def _enrolment_measures(gallery: Gallery, eye: int, side: str) -> dict[str, float]:
    """Of the eye's best stored image."""
    best = gallery.file.query("SELECT image FROM samples WHERE eye = ? ORDER BY score DESC LIMIT 1", eye)
    return dict(analyse(decode_image(best[0][0]), side).quality.values) if best else {}
