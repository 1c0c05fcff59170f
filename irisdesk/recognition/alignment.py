"""One template laid over another as the kernel aligned them: to explain a match, and to fuse."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.distance import Stack
from irisdesk.recognition.search_space import SLIP
from irisdesk.recognition.template import COLUMNS, FILTERS, PHASES, RINGS, SECTORS, Template
from irisdesk.recognition.views import KNOTS, realigned, thinned

# Fusing keeps a bit when the frames that see it favour one sign by this share of their number.
_MAJORITY = 0.45
_TWO_PUPILS = 0.08  # the range of dilations from which an eye keeps a code for each end


def _votes(template: Template) -> Integers:
    """Two planes: each bit as +1, -1 or 0 where masked; and 1 where the iris is visible."""
    positive, stable, visible = template.planes()
    return np.stack([(2 * positive.astype(np.int8) - 1) * stable, visible])


def laid_over(reference: Template, other: Template) -> Template:
    """The other template, moved to the reference's position."""
    reference, other = reference.facing(other), other.facing(reference)
    shift, states = Stack([reference, other]).alignment(0, 1)
    around, across = states // 4 - SLIP, states % 4 - 1
    columns = np.arange(COLUMNS)
    if reference.redundancy > other.redundancy:  # the kernel's sectors are the reference's
        columns, rings = columns - shift + around.repeat(PHASES), -across.repeat(PHASES)
    else:
        sectors = (columns - shift) // PHASES % SECTORS
        columns, rings = columns - shift - around[sectors], across[sectors]
    words, steps = other.columns()[:, columns % COLUMNS], (FILTERS * abs(rings)).astype(np.uint64)
    moved = np.where(rings > 0, words >> steps, words << steps).reshape(2, SECTORS, PHASES)
    knots = slice(None, None, COLUMNS // KNOTS)
    views = realigned(other.views, (columns - np.arange(COLUMNS))[knots] * (2 * np.pi / COLUMNS), rings[knots] / RINGS)
    return replace(other, words=np.ascontiguousarray(moved.transpose(0, 2, 1)), views=views)


def agreement_map(reference: Template, other: Template) -> Floats:
    """Show where two templates agree, once they are aligned.

    Args:
        reference: The template whose positions the map has.
        other: The template that is laid over it.

    Returns:
        An array of 16 rings, from the pupil outwards, by 256 angles. It is 1 where nearby bits all agree, 0 where
        they agree as often as by chance, and NaN where the two share none.
    """
    products = (_votes(reference.facing(other))[0] * _votes(laid_over(reference, other))[0]).astype(np.float32)
    agreeing, shared = (cv2.blur(plane.mean(axis=1), (9, 3)) for plane in (products, np.abs(products)))
    return np.where(shared > 0.12, agreeing / np.maximum(shared, 1e-6), np.nan)


def fuse(templates: Sequence[Template], majority: float = _MAJORITY) -> Template:
    """Make one stronger template from several of the same eye.

    They are aligned and vote on each bit, and bits without a clear majority are masked. If their pupils differ
    much in size, the result also holds a code for a narrow pupil and one for a wide, and a comparison takes the
    nearest.

    Args:
        templates: One or more, best first. It is not checked that they are of one eye.
        majority: By what share of the templates that show a bit one sign must lead.

    Returns:
        A template in the first one's position. It is suspect if any of them is.
    """
    if len(templates) == 1:
        return templates[0]
    plain = [replace(template, pupils=()) for template in templates]
    sizes = [template.dilation for template in plain if template.views]
    if not sizes or max(sizes) - min(sizes) < _TWO_PUPILS:
        return _voted(plain, [], majority)
    middle = (min(sizes) + max(sizes)) / 2
    groups = [one for one in plain if one.dilation < middle], [one for one in plain if one.dilation >= middle]
    # The other pictures still fill in what a group's own leave hidden or in doubt.
    pupils = tuple(_voted(group, [one for one in plain if one not in group], majority) for group in groups)
    return replace(_voted(plain, [], majority), pupils=pupils)


def _voted(leading: Sequence[Template], others: Sequence[Template], majority: float) -> Template:
    """In the first one's position. All of the `others` together have at most half the say of the leading ones."""
    first, *rest = templates = [*leading, *others]
    aligned = [first, *(laid_over(first, other) for other in rest)]
    says = [1.0] * len(leading) + [0.5 * min(len(leading) / len(others), 1) for _ in others]
    votes, seen = np.tensordot(says, [_votes(template) for template in aligned], 1)
    fused = Template.from_planes(votes > 0, abs(votes) > majority * seen, seen > 0)
    views = thinned(b"".join(template.views for template in aligned))
    return replace(fused, suspect=any(template.suspect for template in templates), views=views)
