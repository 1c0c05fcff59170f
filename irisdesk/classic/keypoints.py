"""SIFT key points, matched by descriptor and kept where they agree on one rotation."""

from dataclasses import dataclass

import cv2
import numpy as np

from irisdesk.classic.codes import MOST_SHIFT, Texture
from irisdesk.core.arrays import Floats, Integers, wrapped
from irisdesk.recognition.kernel import compiled
from irisdesk.vision.unwrap import COLUMNS

_MOST_POINTS, _FEWEST_POINTS = 320, 10
_MARGIN = 16
_DESCRIPTOR = 128
# After its descriptor, a point holds its row, half its column, and 1 to tell it from padding.
_ROW, _HALF_COLUMN, _PRESENT = range(_DESCRIPTOR, _DESCRIPTOR + 3)
_HALF_TURN, _REACH = COLUMNS // 2, MOST_SHIFT // 2
_ROW_SLACK, _TURN_SLACK = 3, 1
_FURTHEST_DESCRIPTOR = 300  # of a length of 512


@dataclass(frozen=True)
class KeyPoints:
    reference: Integers  # a row for each point, in the order of their columns

    def distances(self, references: Integers) -> Floats:
        """One minus the root of the share of points that match."""
        own, counts = int(self.reference[:, _PRESENT].sum()), references[..., _PRESENT].sum(axis=1, dtype=np.int64)
        matched = _matches(self.reference[:own], references, counts)
        share = np.minimum(matched / np.sqrt(np.maximum(own * counts, 1)), 1)
        return np.where(np.minimum(own, counts) >= _FEWEST_POINTS, 1 - np.sqrt(share), np.nan)


def encode(texture: Texture) -> KeyPoints:
    sift = cv2.SIFT.create(sigma=2.0)
    picture = wrapped(texture.enhanced, _MARGIN)
    inside = np.pad(texture.clear(5, 5), ((0, 0), (_MARGIN, _MARGIN))).view(np.uint8)
    # The strip already has a direction, so each place needs one upright descriptor only.
    places = {point.pt: point for point in sift.detect(picture, inside)}
    strongest = sorted(places.values(), key=lambda point: -point.response)[:_MOST_POINTS]
    points = np.zeros((_MOST_POINTS, _PRESENT + 1), np.uint8)
    if strongest:
        for point in strongest:
            point.angle = 0
        described, descriptors = sift.compute(picture, sorted(strongest, key=lambda point: point.pt[0]))
        columns, rows = np.array([point.pt for point in described]).T
        halves = np.clip((columns - _MARGIN) // 2, 0, _HALF_TURN - 1)
        points[: len(rows)] = np.column_stack([descriptors, np.rint(rows), halves, np.ones(len(rows))])
    return KeyPoints(points)


@compiled()
def _matches(points: Integers, references: Integers, counts: Integers) -> Integers:
    """Each point votes for the turn to its likest neighbour; the best turn's votes are the matches."""
    matched = np.zeros(len(references), np.int64)
    votes = np.empty(2 * (_REACH + _TURN_SLACK) + 1, np.int64)
    for index in range(len(references)):
        others, count, start = references[index], counts[index], -counts[index]
        votes[:] = 0
        for point in points:
            row, column = np.int64(point[_ROW]), np.int64(point[_HALF_COLUMN])
            nearest, best_turn = np.int32(_FURTHEST_DESCRIPTOR**2), np.int64(-1)
            # Going round the ring three times lets the window slide over its seam.
            for place in range(start, 2 * count):
                lap = -1 if place < 0 else 1 if place >= count else 0
                other = place - lap * count
                turn = np.int64(others[other, _HALF_COLUMN]) + lap * _HALF_TURN - column
                if turn < -_REACH:
                    start = place + 1
                elif turn > _REACH:
                    break
                elif abs(np.int64(others[other, _ROW]) - row) <= _ROW_SLACK:
                    apart = np.int32(0)
                    for value in range(_DESCRIPTOR):
                        gap = np.int32(point[value]) - np.int32(others[other, value])
                        apart = np.int32(apart + gap * gap)
                    if apart < nearest:
                        nearest, best_turn = apart, turn + _REACH
            if best_turn >= 0:
                for slack in range(2 * _TURN_SLACK + 1):
                    votes[best_turn + slack] += 1
                    matched[index] = max(matched[index], votes[best_turn + slack])
    return matched
