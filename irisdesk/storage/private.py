"""New files and folders that only their owner can read."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from irisdesk.core.errors import file_faults

_DRAFT, _LOCK = ".irisdesk-draft-", "in-use"


def make_private_folder(folder: Path) -> None:
    """With any missing parents, which `Path.mkdir` would leave open to all."""
    for level in reversed([level for level in (folder, *folder.parents) if not level.exists()]):
        level.mkdir(mode=0o700, exist_ok=True)


def write_private(path: Path, data: bytes) -> None:
    """It never replaces a file."""
    with file_faults(path):
        make_private_folder(path.parent)
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            try:
                file.write(data)
                file.flush()
            except BaseException:
                path.unlink()
                raise


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder for work in progress. If the process is killed, `clear_drafts` removes it."""
    from filelock import FileLock  # slow to import, and few commands make a file

    make_private_folder(parent)
    clear_drafts(parent)
    folder = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=parent))
    try:
        with FileLock(folder / _LOCK, thread_local=False):
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear_drafts(parent: Path) -> bool:
    """Removes the drafts of processes that have ended. Returns whether none is left."""
    if not os.path.isdir(parent):  # noqa: PTH112 - `Path.is_dir` raises inside another user's home
        return False  # it may be a drive that is unplugged
    for folder in parent.glob(f"{_DRAFT}*"):
        from filelock import FileLock

        with suppress(OSError):  # a timeout is one: the draft is in use
            with FileLock(folder / _LOCK, blocking=False):
                shutil.rmtree(folder, ignore_errors=True)
            shutil.rmtree(folder)  # Windows keeps the lock file until it is released
    return not any(parent.glob(f"{_DRAFT}*"))


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """Yields a draft. It appears at `path` whole, and never replaces a file."""
    with draft_folder(path.parent) as folder:
        (draft := folder / "draft").touch(mode=0o600)
        yield draft
        link_or_move(draft, path)


def link_or_move(old: Path, new: Path) -> None:
    """Gives a file a name that is not taken. It keeps the old one too, except on FAT, which has no links."""
    try:
        new.hardlink_to(old)
    except OSError:
        if new.exists():
            raise FileExistsError("the file already exists") from None
        old.rename(new)
