"""Rathgeb and Uhl's context-based matching: cells count for more where their neighbours agree too."""

from dataclasses import dataclass

import numpy as np

from irisdesk.classic.codes import Texture, box_mean, turned
from irisdesk.core.arrays import Floats, Integers, wrapped
from irisdesk.recognition.kernel import compiled
from irisdesk.vision.unwrap import COLUMNS

_CELL_WIDTH, _CELL_HEIGHT = 8, 2
_CUTS, _GLARE = (85, 170), 230
_INVALID = 3
_STEP = 3
_BORDER = 2
_ROW = COLUMNS // _CELL_WIDTH + 2 * _BORDER
_CONTEXT = (-_ROW - 1, -_ROW + 1, _ROW - 1, _ROW + 1, -2, 2, -2 * _ROW, 2 * _ROW)
_ADJACENT = (-1, 1, -_ROW, _ROW)
_MOST_DOUBLINGS = 2 + 2 * len(_CONTEXT)
_FEWEST_CELLS = 50


@dataclass(frozen=True)
class CellCode:
    levels: Integers  # of a cell at every column

    @property
    def reference(self) -> Integers:
        return _bordered(self.levels[:, ::_CELL_WIDTH])

    def distances(self, references: Integers) -> Floats:
        """The similarity spans powers of two, so its logarithm stands in for the reciprocal. The order is the same."""
        similarity = _similarities(_bordered(turned(self.levels, _CELL_WIDTH, _STEP)), references)
        return np.where(similarity > 0, 1 - np.log2(np.maximum(similarity, 1)) / _MOST_DOUBLINGS, np.nan)


def encode(texture: Texture) -> CellCode:
    """Each cell takes the commonest of three grey levels."""
    levels = np.digitize(texture.enhanced, _CUTS)
    shares = [box_mean((levels == level).astype(np.float32), _CELL_WIDTH, _CELL_HEIGHT) for level in range(3)]
    valid = texture.clear(_CELL_WIDTH, _CELL_HEIGHT) & (
        box_mean(texture.intensity, _CELL_WIDTH, _CELL_HEIGHT) <= _GLARE
    )
    return CellCode(np.where(valid, np.argmax(shares, axis=0), _INVALID)[1::_CELL_HEIGHT].astype(np.int8))


def _bordered(cells: Integers) -> Integers:
    """Flat, with neighbours all round: the ring's other end at the sides, and invalid cells above and below."""
    border = [(0, 0)] * (cells.ndim - 2) + [(_BORDER + 1, _BORDER + 1), (0, 0)]
    return np.pad(wrapped(cells, _BORDER), border, constant_values=_INVALID).reshape(*cells.shape[:-2], -1)


@compiled()
def _similarities(rotations: Integers, references: Integers) -> Floats:
    """At the best rotation; 0 where no rotation shares enough cells."""
    size, first = references.shape[1], (_BORDER + 1) * _ROW
    inner = size - 2 * first
    similarities = np.zeros(len(references), np.float32)
    agrees, gaps = np.empty(size, np.int8), np.empty(size, np.int8)
    gains, losses, counted = np.empty(inner, np.int8), np.empty(inner, np.int8), np.empty(inner, np.int8)
    for cell in range(inner):
        counted[cell] = _BORDER <= cell % _ROW < _ROW - _BORDER
    for index in range(len(references)):
        levels = references[index]
        own, agreeing, apart = levels[first:], agrees[first:], gaps[first:]
        for rotation in range(len(rotations)):
            probe = rotations[rotation]
            for cell in range(size):
                valid = (probe[cell] != _INVALID) & (levels[cell] != _INVALID)
                agrees[cell] = valid & (probe[cell] == levels[cell])
                gaps[cell] = valid * abs(probe[cell] - levels[cell])
            for cell in range(inner):
                gains[cell], losses[cell] = 2, 1
            # One plain loop for each neighbour, which the compiler turns into vector instructions.
            for offset in _CONTEXT:
                near, near_agrees = levels[first + offset :], agrees[first + offset :]
                for cell in range(inner):
                    gains[cell] += near_agrees[cell] + (near_agrees[cell] & (near[cell] != own[cell]))
            for offset in _ADJACENT:
                near, near_gaps = levels[first + offset :], gaps[first + offset :]
                for cell in range(inner):
                    losses[cell] += near_gaps[cell] + ((near_gaps[cell] > 0) & (near[cell] == own[cell]))
            score, cells = np.int32(0), np.int32(0)
            for cell in range(inner):
                won, lost = agreeing[cell] & counted[cell], (apart[cell] > 0) & counted[cell]
                score = np.int32(score + (won << (gains[cell] & 31)) - (lost << (losses[cell] & 31)))
                cells = np.int32(cells + won + lost)
            if cells >= _FEWEST_CELLS:
                similarities[index] = max(similarities[index], score / cells, 1.0)
    return similarities
