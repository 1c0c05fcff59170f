"""Whose images a tree of folders holds: as the user says, or from the shape of the whole tree where that is plain."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key, tidy
from irisdesk.formats.entries import Entry, subject_labels

Folders = tuple[str, ...]  # from below the root down to a file's own
Levels = tuple[str, ...]  # what each of them names

# A side set off by anything but letters, as in 01_L.bmp, S2001R03.jpg or left-2.png.
_SIDE_IN_NAME = re.compile(r"(?<![a-z])(left|right|l|r|os|od)(?![a-z])", re.IGNORECASE)
_VISIT = re.compile(r"(visit|session)[ _-]?[0-9]+([ _-][0-9]{4}-[0-9]{2}-[0-9]{2})?", re.IGNORECASE)
_DAY = re.compile(
    r"(day|week|month|year|take)[ _-]?[0-9]+|baseline|follow.?up|[0-9]{4}-[0-9]{2}-[0-9]{2}", re.IGNORECASE
)
_PAIRS = ({"l", "r"}, {"os", "od"}, {"le", "re"}, {"lt", "rt"})  # each of which could also be somebody's initials
_EXAMPLES = 3


class Placed(NamedTuple):
    path: Path
    folders: Folders


def label_as_stated(files: Iterable[Placed], root: str, layout: Levels) -> list[Entry]:
    """Folders below the layout's last level mean nothing. With no subject in it, the root is one person's."""
    needed = max((depth + 1 for depth, level in enumerate(layout) if level == "subject"), default=0)
    problem = f"the file is not inside a subject's folder, as --layout {'/'.join(layout)} expects"
    return [
        _entry(file, layout, root) if len(file.folders) >= needed else Entry(str(file.path), file.path, problem=problem)
        for file in files
    ]


def label_by_shape(files: Collection[Placed], root: str) -> list[Entry]:
    """Raises `InputError` where another reading of the folders would merge or split people."""
    samples = {file.folders: file.path.name for file in reversed(list(files))}
    visits = {folders: _visits(folders, name) for folders, name in reversed(samples.items())}
    sides = _side_depths(visits)
    levels = {folders: _levels(folders, sides.get(folders), visits[folders]) for folders in visits}
    _require_one_reading(levels)
    return [_entry(file, levels[file.folders], root if file.folders else "") for file in files]


def without_subjects(files: Iterable[Placed], problem: str) -> list[Entry]:
    """Only a side that is spelt out is kept."""
    entries = []
    for path, folders in files:
        words = [_side(name) for name in folders if _is_side_word(name)]
        entries.append(Entry(str(path), path, eye=words[-1] if words else _side_in(path.stem), problem=problem))
    return entries


def _entry(file: Placed, levels: Levels, root: str) -> Entry:
    named = list(zip(levels, file.folders, strict=False))

    def joined(*wanted: str) -> str:
        return tidy("/".join(name for level, name in named if level in wanted))

    subject = tidy(unquote(joined("site", "subject")) or root)  # an export escapes its IDs
    if side := joined("eye"):
        try:
            eye = Eye.parse(side)
        except InputError as error:
            raise InputError(f"{'/'.join(file.folders)}: {error}, or give another --layout") from None
    else:  # in OS/OS_1.png, the name repeats the initials
        eye = _side_in(file.path.stem.replace(subject, "", 1) if _side(subject) is not Eye.UNKNOWN else file.path.stem)
    labels = {level: joined(level) for level in ("session", "date", "operator", "camera") if level in levels}
    return Entry(str(file.path), file.path, eye=eye, load=None, **labels, **subject_labels(subject))


@cache
def _side(name: str) -> Eye:
    try:
        return Eye.parse(name)
    except InputError:
        return Eye.UNKNOWN


def _side_in(stem: str) -> Eye:
    sides = {_side(side) for side in _SIDE_IN_NAME.findall(stem)}
    return sides.pop() if len(sides) == 1 else Eye.UNKNOWN


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.casefold())


def _is_side_word(name: str) -> bool:
    return _side(name) is not Eye.UNKNOWN and len(_letters(name)) > 2


def _is_short_side(name: str) -> bool:
    return _side(name) is not Eye.UNKNOWN and not _is_side_word(name)


def _has_pair(names: Iterable[str]) -> bool:
    spelt = {_letters(name) for name in names if _is_short_side(name)}
    return any(pair <= spelt for pair in _PAIRS)


def _visits(folders: Folders, file_name: str) -> set[int]:
    def is_visit(above: str, name: str) -> bool:
        if _VISIT.fullmatch(name) or (above and _DAY.fullmatch(name)):  # at the top, a day may number its people afresh
            return True
        return above.isdecimal() and len(name) == 1 and file_name.startswith(f"{above}_{name}_")  # as in CASIA-IrisV1

    return {depth for depth, name in enumerate(folders) if is_visit(folders[depth - 1] if depth else "", name)}


def _side_depths(visits: Mapping[Folders, set[int]]) -> dict[Folders, int]:
    """Which of the folders is the side, if any. A word is one; initials are judged by the folders beside them."""
    children: dict[Folders, set[str]] = defaultdict(set)
    sides: dict[Folders, int] = {}
    for folders, sessions in visits.items():
        for depth, name in enumerate(folders):
            if depth not in sessions and not (depth and name.casefold() == Eye.UNKNOWN):
                children[folders[:depth]].add(name)
            if _is_side_word(name):
                sides[folders] = depth
    for depth in reversed(range(max(map(len, visits)))):
        doubtful = [one for one in visits if one not in sides and depth < len(one) and _is_short_side(one[depth])]
        if doubtful and _are_sides({one[:depth]: children[one[:depth]] for one in doubtful}):
            sides |= dict.fromkeys(doubtful, depth)
    parents = {folders[:depth] for folders, depth in sides.items()}
    for folders in visits.keys() - sides.keys():
        if len(folders) > 1 and folders[-1].casefold() == Eye.UNKNOWN and folders[:-1] in parents:
            sides[folders] = len(folders) - 1
    return sides


def _are_sides(families: Mapping[Folders, set[str]]) -> bool:
    """Each family is the folders inside one parent, of which some look like short names of sides."""
    paired = any(_has_pair(names) for names in families.values())
    spelt = {_letters(name) for names in families.values() for name in names if _is_short_side(name)}
    if all(map(_could_be_one_persons_eyes, families.values())):
        one_habit = any(spelt - _PAIRS[0] <= pair for pair in _PAIRS)
        lone_initials = () in families and not spelt <= _PAIRS[0]
        sides_above = _has_pair(name for parent in families for name in parent)
        if paired or (one_habit and not lone_initials and not sides_above):
            return True
    elif not paired and any(len(names) > 2 or Eye.UNKNOWN in map(_side, names) for names in families.values()):
        return False
    examples = sorted((*parent, name) for parent, names in families.items() for name in names if _is_short_side(name))
    raise InputError(
        f"{_shown(examples)} could be people or sides; say what each level of folders is, "
        "as in --layout subject, --layout subject/eye or, for one person, --layout eye"
    )


def _could_be_one_persons_eyes(names: set[str]) -> bool:
    sides = [_side(name) for name in names]
    initials = {_letters(name) for name in names if _is_short_side(name)}
    return Eye.UNKNOWN not in sides and len(set(sides)) == len(sides) and any(initials <= pair for pair in _PAIRS)


def _levels(folders: Folders, side: int | None, visits: set[int]) -> Levels:
    """The subject is above the side or, where the sides come first, just below it."""
    people = [depth for depth in range(len(folders)) if depth != side and depth not in visits]
    above = [depth for depth in people if side is None or depth < side]
    subject = above or people[:1] or [depth for depth in visits if side is None or depth < side]
    roles = dict.fromkeys(visits, "session") | dict.fromkeys(subject, "subject")
    return tuple("eye" if depth == side else roles.get(depth, "skip") for depth in range(len(folders)))


def _require_one_reading(levels: Mapping[Folders, Levels]) -> None:
    """Where several levels could be the subject, it must not matter which is: they have to group the images alike."""
    names: dict[Folders, Folders] = {}
    for folders, roles in levels.items():
        own = (subject_key(name) for name, role in zip(folders, roles, strict=True) if role in ("subject", "skip"))
        names.setdefault(tuple(own), folders)
    for group in _rival_groups(names):
        if len(group) > 1:
            examples = [names[own] for own in group]
            longest = max(examples, key=len)
            layouts = " or ".join(f"--layout {layout}" for layout in _layouts_for(levels[longest]))
            raise InputError(
                f"{_shown(examples)} could be one person or several; say what each level of folders is, as in {layouts}"
            )


def _rival_groups(names: Collection[Folders]) -> Iterator[list[Folders]]:
    for place in range(max(map(len, names))):
        sharing: dict[str, list[Folders]] = defaultdict(list)
        for own in names:
            if place < len(own):
                sharing[own[place]].append(own)
        yield from sharing.values()
    yield [own for own in names if len(own) == 1 and (_VISIT.fullmatch(own[0]) or _DAY.fullmatch(own[0]))]


def _layouts_for(levels: Levels) -> list[str]:
    """The likely ways to fill the levels that could be the subject."""
    unsure = sum(level in ("subject", "skip") for level in levels)
    choices = [["subject"], ["session"]]
    if unsure > 1:
        choices = [[*[above] * (unsure - 1), "subject"] for above in ("skip", "site")]
        choices.append(["subject", *["session"] * (unsure - 1)])
    return [
        "/".join(next(filling) if level in ("subject", "skip") else level for level in levels)
        for filling in map(iter, choices)
    ]


def _shown(examples: list[Folders]) -> str:
    names = [repr("/".join(folders)) for folders in examples]
    more = f" and {len(names) - _EXAMPLES:,} more" if len(names) > _EXAMPLES else ""
    return f"the folder{'s' if len(names) > 1 else ''} {', '.join(names[:_EXAMPLES])}{more}"
