"""The sessions that a station recorded with this gallery. They share its passphrase."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import numpy as np

from irisdesk.analysis import analyse_eyes
from irisdesk.core.arrays import Flags
from irisdesk.core.errors import GalleryError
from irisdesk.formats.folders import RECORDING_SUFFIX
from irisdesk.recognition import ALGORITHM, Risk, Stack, Template
from irisdesk.runtime.threads import batched
from irisdesk.storage.cipher import storage_faults
from irisdesk.storage.encrypted import EncryptedFile
from irisdesk.storage.passphrase import RECORDINGS_SUFFIX
from irisdesk.storage.recordings import Recording

_COMPARED_AT_ONCE = 512
_SAMPLED, _USUAL_SHARE = 40, 0.15


def new_session_path(folder: Path) -> Path:
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}{RECORDING_SUFFIX}"


class Recordings:
    def __init__(self, file: EncryptedFile) -> None:
        self._file = file
        self.folder = file.path.resolve().with_name(file.path.resolve().name + RECORDINGS_SUFFIX)

    def paths(self) -> list[Path]:
        return sorted(self.folder.glob(f"*{RECORDING_SUFFIX}"))

    def open(self, path: Path) -> Recording:
        return Recording(path, self._file.passphrase)

    def start(self) -> Recording:
        return Recording(new_session_path(self.folder), self._file.passphrase, create=True)

    def delete(self, path: Path) -> None:
        with storage_faults(path):
            path.unlink()

    def erase(self, subject: str, templates: Sequence[Template]) -> tuple[int, list[str]]:
        """How many frames were removed, and the names of recordings that would not open."""
        frames, unopened, templates = 0, [], templates or self._usually_labelled(subject)
        for path in self.paths():
            try:
                with self.open(path) as session:
                    frames += session.erase(subject, _frames_showing(session, templates))
            except GalleryError:
                unopened.append(path.name)
        return frames, unopened

    def _usually_labelled(self, subject: str) -> list[Template]:
        """The eyes of someone who was never stored. A passer-by shows in too few of their frames to count."""
        seen: list[Template] = []
        for path in self.paths():
            with suppress(GalleryError), self.open(path) as session:
                seen += [Template.from_bytes(bits) for _, made, bits in session.templates(subject) if made == ALGORITHM]
        seen = seen[:: len(seen) // _SAMPLED + 1]
        alike = _alike(seen, seen).sum(axis=1)
        return [one for one, count in zip(seen, alike, strict=True) if count >= _USUAL_SHARE * len(seen)]


def _alike(probes: Sequence[Template], known: Sequence[Template]) -> Flags:
    seen, own = np.indices((len(probes), len(known))).reshape(2, -1)
    distances = Stack([*probes, *known]).measure(own + len(probes), seen).distance
    return (distances <= np.float64(Risk().threshold)).reshape(len(probes), len(known))


def _frames_showing(session: Recording, templates: Sequence[Template]) -> list[int]:
    def probes() -> Iterator[tuple[int, Template]]:
        for frame, algorithm, bits in session.templates():
            if algorithm == ALGORITHM:
                yield frame, Template.from_bytes(bits)
            else:
                yield from ((frame, eye.template) for eye in analyse_eyes(session.image(frame)) if eye.template)

    found = []
    for batch in batched(probes(), _COMPARED_AT_ONCE) if templates else ():
        shown = _alike([probe for _, probe in batch], templates).any(axis=1)
        found += [batch[place][0] for place in np.flatnonzero(shown)]
    return found
