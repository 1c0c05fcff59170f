"""The far end of the impostor tail, on a billion pairs of simulated eyes: `python -m benchmarks.far_tail`.

Every eye has its own iris, lids, light and camera, and is outlined and encoded as a real one is. A screen passes
the pairs that agree best rigidly on to the kernel. Every thirtieth eye skips the screen, to show what it misses.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

import numpy as np

from benchmarks.tables import print_table
from irisdesk import Template
from irisdesk.core.arrays import LANES, Floats, Integers, aligned_words
from irisdesk.recognition import Stack, encode
from irisdesk.recognition.kernel import compiled, roll_cost, tally
from irisdesk.recognition.lanes import load, repeat, store
from irisdesk.recognition.risk import distance_at
from irisdesk.recognition.template import COLUMNS
from irisdesk.synthetic import Anatomy, Sensor, render
from irisdesk.synthetic.difficult import awkward_light, dark_eye
from irisdesk.synthetic.sensor import metered_gain
from irisdesk.synthetic.variety import any_pose
from irisdesk.vision.locate import Detection
from irisdesk.vision.segmentation import outline
from irisdesk.vision.unwrap import Sheet, unwrap

_STRIDE, _SCREENED_SHIFT, _SCREEN_Z = 4, 24, 1.75
_UNSCREENED = 30
_FEW_BITS = 3000
_RATES = 10.0 ** -np.arange(3, 11)


def rendered_template(number: int) -> Template | None:
    rng = np.random.default_rng([1, number])
    radius = rng.uniform(48, 80)
    size = int(2.4 * radius)
    pose = replace(any_pose(rng, complex(size / 2, size / 2), radius), roll=rng.normal(0, 0.06))
    eye = dark_eye(rng) if rng.random() < 0.3 else Anatomy.random(rng)
    radiance = render(eye, pose, awkward_light(rng), (size, size)).radiance
    sensor = Sensor(blur=rng.uniform(0.4, 1.1), noise=rng.uniform(0.6, 3))
    image = sensor.expose(radiance * metered_gain(radiance[::8, ::8]), rng)
    if (found := outline(image, Detection(pose.centre, radius))) is None:
        return None
    template = encode(unwrap(found.detail, found.maps, Sheet.between(found.pupil, found.iris), image.shape))
    return template if template.is_comparable else None


@compiled()
def _screen(blocks: Integers, probe: Integers, best: Floats) -> None:
    """The best rigid agreement with each eye of each block, on a quarter of the columns."""
    shared, differing = np.empty(LANES, np.int64), np.empty(LANES, np.int64)
    for block in range(len(blocks)):
        for shift in range(-_SCREENED_SHIFT, _SCREENED_SHIFT + 1):
            counts = repeat(0), repeat(0)
            for word in range(COLUMNS // _STRIDE):
                at, column = (block * COLUMNS // _STRIDE + word) * 2 * LANES, (_STRIDE * word + shift) & (COLUMNS - 1)
                code, mask = repeat(probe[0, column]), repeat(probe[1, column])
                counts = tally(code, mask, load(blocks, at), load(blocks, at + LANES), counts[0], counts[1])
            store(shared, 0, counts[0])
            store(differing, 0, counts[1])
            cost = np.float32(2 * roll_cost(shift))
            for lane in range(LANES):
                z = np.float32(shared[lane] - 2 * differing[lane]) / np.sqrt(np.float32(shared[lane] + 1))
                best[block, lane] = max(best[block, lane], z - cost)


def close_pairs(templates: list[Template], first: int = 1) -> Iterator[Floats]:
    """For each eye, a row for each earlier one within the loosest rate: distance, bits, and two flags.

    They say whether the screen passed the pair, and whether the eye was one that skipped it.
    """
    stack = Stack(templates)
    sampled = np.array([one.columns()[:, ::_STRIDE].T for one in templates + templates[: -len(templates) % LANES]])
    blocks = aligned_words(len(sampled) // LANES, COLUMNS // _STRIDE, 2, LANES)
    blocks[:] = sampled.reshape(-1, LANES, *sampled.shape[1:]).transpose(0, 2, 3, 1)
    scales = stack.redundancy**-0.25
    for eye in range(first, len(templates)):
        best = np.zeros((eye // LANES + 1, LANES), np.float32)
        _screen(blocks[: len(best)], np.ascontiguousarray(templates[eye].columns()), best)
        passed, skips = best.ravel()[:eye] * scales[:eye] * scales[eye] > _SCREEN_Z, eye % _UNSCREENED == 0
        others = np.flatnonzero(passed | skips)
        measured = stack.measure(eye, others)
        rows = np.column_stack([measured.apparent, measured.bits, passed[others], np.full(len(others), skips)])
        yield rows[measured.apparent <= distance_at(_RATES[0])]


def report(rows: Floats, eyes: int) -> None:
    distances, bits, passed, skipped = rows.T
    pairs = eyes * (eyes - 1) // 2
    print(f"{eyes:,} simulated eyes, {pairs:,} pairs, closest {distances.min():.4f}\n")

    def row(rate: float) -> list[object]:
        within = distances <= distance_at(rate)
        checked = passed[within & (skipped > 0)]
        counts = f"{rate * pairs:,.1f}", f"{within.sum():,}", f"{(within & (bits < _FEW_BITS)).sum():,}"
        return [f"{rate:g}", f"{distance_at(rate):.4f}", *counts, f"{checked.sum():,.0f} of {len(checked):,}"]

    header = ["Rate", "Distance", "Allowed", "Seen", f"Of those, under {_FEW_BITS:,} bits", "The screen passes"]
    print_table(header, map(row, _RATES))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--eyes", type=int, default=45_000)
    made = list(islice(filter(None, map(rendered_template, count())), parser.parse_args().eyes))
    report(np.vstack(list(close_pairs(made))), len(made))
