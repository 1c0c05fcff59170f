"""Ageing from a gallery's match history: each match against the day its eye was enrolled."""

import json
from datetime import datetime
from pathlib import Path

import numpy as np

from irisdesk.analysis import analyse_eyes, pick_at
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.evaluation.ageing.study import Ageing, MethodStudy
from irisdesk.evaluation.ageing.timeline import Timeline, choose_split
from irisdesk.evaluation.bench import label_numbers
from irisdesk.evaluation.methods import Method
from irisdesk.formats.manifest import Entry
from irisdesk.recognition import Risk
from irisdesk.runtime.progress import Progress, silent
from irisdesk.runtime.threads import in_order
from irisdesk.service import Gallery

_SECONDS_A_DAY = 86_400


def study_history(
    gallery: Gallery, risk: Risk | None = None, split_days: float | None = None, progress: Progress = silent
) -> Ageing:
    """Like `study_ageing`, from the matches that a gallery has logged.

    Args:
        gallery: An open gallery in which people have been recognised.
        risk: Sets the threshold at which errors are counted. The default is a false match rate of one in a million.
        split_days: Pairs further apart than this have a long lapse. The default is chosen from the dates.
        progress: Told how far the work is.
    """
    eyes, matches = gallery.matcher.history()
    if not matches:
        raise InputError(f"{gallery.path}: nobody has been recognised yet, so there is no history to study")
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
    images = in_order(lambda eye: _enrolment_measures(gallery, *eye[1:3]) if eye[0] in measured else {}, eyes)
    enrolled = list(progress(images, len(eyes), "Analysing"))
    distances = np.array([match[2] for match in matches])
    study = MethodStudy.of(Method(), timeline, distances, enrolled + recorded, (risk or Risk()).threshold)
    return Ageing(timeline, [study], from_history=True)


def _enrolment_measures(gallery: Gallery, subject: str, side: str) -> dict[str, float]:
    """Of the eye's best stored image."""
    samples = [sample for sample in gallery.images.of(subject) if sample.eye == side]
    best = max(samples, key=lambda sample: sample.score, default=None)
    found = best and pick_at(analyse_eyes(gallery.images.pixels(best)), best.centre)
    return dict(found.quality.values) if found else {}
