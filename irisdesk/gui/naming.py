"""How the pages that look back at images name people, eyes and files."""

from collections.abc import Mapping

from irisdesk.core.eyes import Eye
from irisdesk.formats.manifest import Entry
from irisdesk.gui.language import isolated, marked, tr

_SIDES = {Eye.LEFT: marked("left eye"), Eye.RIGHT: marked("right eye"), Eye.UNKNOWN: marked("side unknown")}


def side(eye: Eye | str) -> str:
    return tr(_SIDES[Eye(eye)])


def person(subject: str, names: Mapping[str, str]) -> str:
    """Their name with their ID, or the ID alone."""
    return tr("{name} ({subject})", name=names[subject], subject=subject) if names.get(subject) else isolated(subject)


def image(entry: Entry) -> str:
    """An image inside a gallery or a recording has no file name, so goes by its subject and number."""
    if entry.load is None or not entry.subject:
        return isolated(entry.name)
    return tr("{subject}, image {number}", subject=entry.subject, number=entry.path.name.lstrip("0"))


_ORIGINS = {
    "live": marked("live"),
    "simulated": marked("simulated"),
    "replay": marked("replay"),
    "stills": marked("stills"),
    "file": marked("file"),
}


def origin_name(origin: str) -> str:
    """Where an enrolled or searched image came from."""
    return tr(_ORIGINS[origin]) if origin in _ORIGINS else origin
