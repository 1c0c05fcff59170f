"""Output files laid out like their inputs."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from irisdesk.core.errors import file_faults
from irisdesk.formats.manifest import Entry
from irisdesk.storage.private import write_private


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


class Mirror:
    """Repeats the inputs' folders, below the one they share, under `out`, in private files. It never overwrites."""

    def __init__(self, out: Path, paths: Iterable[Path], entries: Iterable[Entry]) -> None:
        folders = {path if path.is_dir() else path.parent for path in paths} | {entry.path.parent for entry in entries}
        self._root = Path(os.path.commonpath([_absolute(folder) for folder in folders]))
        self._out = out
        self._copies: Counter[Path] = Counter()

    def write(self, source: Path, pictures: Mapping[str, bytes]) -> dict[str, Path]:
        """Saves `STEM.KIND.png` for each kind, or `STEM-2.KIND.png` and so on if one of those exists."""
        stem = self._out / _absolute(source).relative_to(self._root).with_suffix("")
        with file_faults(stem.parent):
            while True:
                self._copies[stem] += 1
                name = stem.name if self._copies[stem] == 1 else f"{stem.name}-{self._copies[stem]}"
                targets = {kind: stem.with_name(f"{name}.{kind}.png") for kind in pictures}
                if not any(os.path.lexists(target) for target in targets.values()):
                    break
        for kind, target in targets.items():
            write_private(target, pictures[kind])
        return targets
