"""Label errors, found by grouping images into eyes and holding the groups against the labels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from irisdesk.auditing.items import Finding, Ground, Item, Kind
from irisdesk.core.arrays import Integers
from irisdesk.core.eyes import Eye
from irisdesk.evaluation.pairs import close_pairs
from irisdesk.recognition import Risk, Stack
from irisdesk.runtime.progress import Progress

Label = tuple[str, Eye]
# An image that matches nothing is called somebody else only if it is too good to have failed by chance.
_SURE_SCORE = 45


def group_by_eye(items: Sequence[Item], progress: Progress) -> Integers:
    """A number for each item, equal where a chain of matches joins two items."""
    groups = np.arange(len(items))
    subjects = np.unique([item.label[0] for item in items], return_inverse=True)[1]
    # Between subjects, the whole audit may raise a false alarm no more often than one search does.
    strict = Risk(gallery_size=len(items) ** 2 // 2).threshold
    templates = [item.template if item.entry.subject else None for item in items]
    for first, second, distances in close_pairs(templates, Risk().threshold, progress):
        joins = (distances <= strict) | (subjects[first] == subjects[second])
        first, second = first[joins], second[joins]
        while len(apart := np.flatnonzero(groups[first] != groups[second])):
            groups[groups == groups[second[apart[0]]]] = groups[first[apart[0]]]
    return groups


def label_findings(items: Sequence[Item], groups: Integers) -> Iterator[Finding]:
    by_label: dict[Label, dict[int, list[Item]]] = defaultdict(lambda: defaultdict(list))
    for item, group in zip(items, groups.tolist(), strict=True):
        if item.entry.subject and item.template:
            by_label[item.label][group].append(item)
    claims: dict[int, Counter[Label]] = defaultdict(Counter)
    for label, parts in by_label.items():
        for group, members in parts.items():
            claims[group][label] = len(members)
    own = {label: _own_groups(label, parts, claims) for label, parts in by_label.items()}
    owners = {
        group: [label for label, _ in counts.most_common() if group in own[label]] for group, counts in claims.items()
    }

    shared: dict[tuple[str, str], list[Item]] = defaultdict(list)
    for group, labels in owners.items():
        for one, other in combinations(labels, 2):
            if one[0] != other[0]:
                shared[min(one[0], other[0]), max(one[0], other[0])] += by_label[one][group] + by_label[other][group]
            elif Eye.UNKNOWN not in (one[1], other[1]):
                yield _swapped(by_label[other][group], by_label[one][group][0])
    for members in shared.values():
        twin = next(item for item in members if item.label[0] != members[0].label[0])
        yield Finding.about(Kind.DUPLICATE_SUBJECT, members, Ground.UNDER_BOTH_IDS.about(), twin)

    for label, parts in by_label.items():
        owned = [item for group in own[label] for item in parts[group]]
        for group in sorted(parts.keys() - own[label]):
            rightful = [by_label[owner][group][0] for owner in owners[group]]
            if sibling := next((one for one in rightful if one.label[0] == label[0]), None):
                if Eye.UNKNOWN not in (label[1], sibling.eye):
                    yield _swapped(parts[group], sibling)
            elif rightful:
                ground = Ground.MATCHES_ANOTHER.about(subject=rightful[0].entry.subject)
                yield Finding.about(Kind.MIXED_IDENTITY, parts[group], ground, rightful[0])
            elif _is_sure(owned) and _is_sure(parts[group]) and not _in_doubt(parts[group], owned):
                yield Finding.about(Kind.MIXED_IDENTITY, parts[group], Ground.MATCHES_NONE.about(), owned[0])


def _swapped(members: list[Item], other_side: Item) -> Finding:
    ground = Ground.LEFT_IS_RIGHT if members[0].eye is Eye.LEFT else Ground.RIGHT_IS_LEFT
    return Finding.about(Kind.SWAPPED_EYES, members, ground.about(), other_side)


def _is_sure(members: list[Item]) -> bool:
    return any(item.usable and item.value("score") >= _SURE_SCORE for item in members)


def _in_doubt(members: list[Item], others: list[Item]) -> bool:
    """Whether a shared pattern keeps them from matching, which does not show that they are two eyes."""
    first, *rest = (item.template for item in (members[0], *others) if item.template)
    distances = Stack([first, *rest]).apparent_distances(0, 1 + np.arange(len(rest)))
    return bool((distances <= np.float64(Risk().threshold)).any())


def _own_groups(label: Label, parts: dict[int, list[Item]], claims: dict[int, Counter[Label]]) -> set[int]:
    """The eye that a label stands for: the one with most of its images. Without a side, it may stand for two."""

    def standing(group: int) -> tuple[int, int, float]:
        return len(parts[group]), -len(claims[group]), max(item.value("score") for item in parts[group])

    first, *others = sorted(parts, key=standing, reverse=True)
    if label[1] is not Eye.UNKNOWN or not others:
        return {first}
    second = others[0]
    return {first, second} if len(parts[second]) == max(claims[second].values()) else {first}
