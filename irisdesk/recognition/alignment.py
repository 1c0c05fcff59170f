"""One template laid over another as the kernel aligned them: to explain a match, and to fuse."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.distance import Stack, new_chain
from irisdesk.recognition.search_space import COST_ACROSS, COST_AROUND, FIRST_SECTOR, MARGIN, SLIP, STATES
from irisdesk.recognition.template import COLUMNS, FILTERS, PHASES, SECTORS, Template

_AROUND, _ACROSS = np.arange(STATES) // 4 - SLIP, np.arange(STATES) % 4 - 1
_APART = abs(_AROUND - _AROUND[:, None]), abs(_ACROSS - _ACROSS[:, None])
_STEP_COSTS = np.where(np.maximum(*_APART) > 1, np.inf, COST_AROUND * _APART[0] + COST_ACROSS * _APART[1])
# Fusing keeps a bit when the frames that see it favour one sign by this share of their number.
_MAJORITY = 0.45


def _slips(chain: Floats) -> tuple[Integers, Integers]:
    """Each sector's slip around and across, read backwards from the kernel's running scores."""
    scores = chain[1:, MARGIN:-MARGIN]
    states = [int(scores[-1].argmax())]
    for row in scores[-2::-1]:
        states.append(int((row - _STEP_COSTS[states[-1]]).argmax()))
    by_sector = np.roll(states[::-1], FIRST_SECTOR)
    return _AROUND[by_sector], _ACROSS[by_sector]


def _votes(template: Template) -> Integers:
    """Two planes: each bit as +1, -1 or 0 where masked; and 1 where the iris is visible."""
    positive, stable, visible = template.planes()
    return np.stack([(2 * positive.astype(np.int8) - 1) * stable, visible])


def _aligned_votes(reference: Template, other: Template) -> Integers:
    """The other template's votes at the reference's positions."""
    chain = new_chain()
    shift = int(Stack([reference, other]).measure(0, 1, chain=chain).shift[0])
    around, across = _slips(chain)
    columns = np.arange(COLUMNS)
    if reference.redundancy > other.redundancy:  # the kernel's sectors are the reference's
        columns, rings = columns - shift + around.repeat(PHASES), -across.repeat(PHASES)
    else:
        sectors = (columns - shift) // PHASES % SECTORS
        columns, rings = columns - shift - around[sectors], across[sectors]
    words, steps = other.columns()[:, columns % COLUMNS], (FILTERS * abs(rings)).astype(np.uint64)
    moved = np.where(rings > 0, words >> steps, words << steps).reshape(2, SECTORS, PHASES)
    return _votes(replace(other, words=np.ascontiguousarray(moved.transpose(0, 2, 1))))


def agreement_map(reference: Template, other: Template) -> Floats:
    """Over the reference's strip: 1 where nearby bits all agree, 0 at chance, NaN where none are shared."""
    products = (_votes(reference)[0] * _aligned_votes(reference, other)[0]).astype(np.float32)
    agreeing, shared = (cv2.blur(plane.mean(axis=1), (9, 3)) for plane in (products, np.abs(products)))
    return np.where(shared > 0.12, agreeing / np.maximum(shared, 1e-6), np.nan)


def fuse(templates: Sequence[Template]) -> Template:
    """One stronger template from several of the same eye, in the first one's position. One fake makes it suspect."""
    if len(templates) == 1:
        return templates[0]
    votes, seen = sum(
        (_aligned_votes(templates[0], other) for other in templates[1:]), _votes(templates[0]).astype(np.int32)
    )
    fused = Template.from_planes(votes > 0, abs(votes) > _MAJORITY * seen, seen > 0)
    return replace(fused, suspect=any(template.suspect for template in templates))
