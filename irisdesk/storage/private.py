"""New files that only their owner can read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from irisdesk.core.errors import file_faults


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """Yields a draft. It appears at `path` whole, and never replaces a file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        try:
            path.hardlink_to(draft)
        except OSError:
            if path.exists():
                raise FileExistsError("the file already exists") from None
            draft.rename(path)  # FAT has no links
    finally:
        draft.unlink(missing_ok=True)


def write_private(path: Path, data: bytes) -> None:
    with file_faults(path), new_private_file(path) as draft:
        draft.write_bytes(data)
