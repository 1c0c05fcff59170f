"""What the user says about a manifest's columns and a folder's levels, where their names do not."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from irisdesk.core.errors import InputError

CONSENT_FIELDS = ("consent", "refusal", "consent_note", "consent_date")
FIELDS = ("path", "subject", "eye", "session", "date", "operator", "camera", "name", *CONSENT_FIELDS)
LEVELS = ("subject", "site", "eye", "session", "date", "operator", "camera", "skip")
_KEYS = (*FIELDS, "ignore", "sheet")
_OTHER_NAMES = {"side": "eye", "visit": "session", "*": "skip", "_": "skip"}


@dataclass(frozen=True)
class Labelling:
    """An explicit mapping of columns and folder levels. With the defaults, only what is plain is read.

    Attributes:
        columns: The header of each field that the user has settled. An empty header says that there is no such column.
        ignored: The headers of columns that mean nothing.
        layout: What each level of folders names, from the top. Each is one of `LEVELS`.
        sheet: Which sheet of a workbook to read, where several list images.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    ignored: tuple[str, ...] = ()
    layout: tuple[str, ...] = ()
    sheet: str = ""

    @classmethod
    def parse(cls, columns: Sequence[str] = (), layout: str = "") -> Self:
        """From `--column` values such as `subject=Study No.`, and a `--layout` such as `site/subject/eye`."""
        settled: dict[str, str] = {}
        ignored = []
        for text in columns:
            typed, equals, header = (part.strip() for part in text.partition("="))
            name = re.sub(r"[ -]", "_", typed.casefold())
            name = _OTHER_NAMES.get(name, name)
            if not equals or name not in _KEYS:
                raise InputError(f"--column {text!r}: write FIELD=HEADER, where FIELD is one of {', '.join(_KEYS)}")
            if name in ("path", "ignore") and not header:
                raise InputError(f"--column {text!r}: write a column's header after the '='")
            if name == "ignore":
                ignored.append(header)
            elif settled.setdefault(name, header) != header:
                raise InputError(f"--column gives both {settled[name]!r} and {header!r} as the {name}")
        sheet = settled.pop("sheet", "")
        return cls(settled, tuple(ignored), _levels(layout), sheet)


AUTOMATIC = Labelling()


def _levels(layout: str) -> tuple[str, ...]:
    names = [name for part in re.split(r"[/\\]", layout.casefold()) if (name := part.strip())]
    levels = [_OTHER_NAMES.get(name, name) for name in names]
    if len(levels) > 1 and levels[-1] == "file":  # as the manual writes layouts
        levels.pop()
    if unknown := [name for name in levels if name not in LEVELS]:
        raise InputError(f"--layout {layout!r}: {unknown[0]!r} is not a level; choose from {', '.join(LEVELS)}")
    if "subject" not in levels and {"site", "skip"} & set(levels):  # these would make one person of everybody
        raise InputError(f"--layout {layout!r}: one level must be the subject, as in site/subject/eye")
    if levels.count("eye") > 1:
        raise InputError(f"--layout {layout!r}: only one level can be the eye")
    return tuple(levels)
