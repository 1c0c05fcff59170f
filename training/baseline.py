"""The support vector machine that the default detector of fakes is measured against."""

from pathlib import Path

import numpy as np
from numpy.random import Generator
from sklearn.svm import SVC

from irisdesk.core.arrays import Flags, Floats
from irisdesk.liveness.baseline import SupportVectorMachine, describe
from irisdesk.synthetic.presentations import ATTACKS, BONA_FIDE, random_presentation
from irisdesk.vision import segment

# Turning away a real person is the commoner harm, and evidence over time backs this check up.
_REAL_EYES_FLAGGED = 0.01


def _fit(features: Floats, fake: Flags) -> SupportVectorMachine:
    """Fitted on three quarters. The rest sets the threshold."""
    fitted = np.arange(len(fake)) < 0.75 * len(fake)
    mean, scale = features.mean(axis=0), features.std(axis=0) * np.sqrt(2 * features.shape[1])
    scaled = (features - mean) / scale
    machine = SVC(C=10, gamma=1).fit(scaled[fitted], fake[fitted])
    threshold = np.quantile(machine.decision_function(scaled[~fitted & ~fake]), 1 - _REAL_EYES_FLAGGED)
    arrays = (mean, scale, machine.support_vectors_, machine.dual_coef_[0], machine.intercept_[0] - threshold)
    return SupportVectorMachine(*(np.float32(array) for array in arrays))


def train(rng: Generator, effort: float, path: Path) -> None:
    features, fake = [], []
    for kind in rng.choice([BONA_FIDE] * 4 + list(ATTACKS), max(int(2_000 * effort), 60)):
        for found in segment(random_presentation(rng, kind))[:1]:
            fake.append(kind != BONA_FIDE)
            features.append(describe(found))
    np.savez(path.with_name("presentation-baseline.npz"), **vars(_fit(np.array(features), np.array(fake))))
