"""Turns the paths that users name into lists of images."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats import layouts
from irisdesk.formats.entries import Entry, Listing, some_of
from irisdesk.formats.foreign import ARCHIVE, ARCHIVE_SUFFIXES, PHOTO_SUFFIXES, SPREADSHEET_SUFFIXES
from irisdesk.formats.images import READABLE_SUFFIXES
from irisdesk.formats.labelling import AUTOMATIC, Labelling
from irisdesk.formats.manifest import MANIFEST_SUFFIXES, read_manifest
from irisdesk.formats.records import RECORD_SUFFIXES
from irisdesk.formats.records.files import is_unmarked_record

RECORDING_SUFFIX, GALLERY_SUFFIX = ".irissession", ".irisdb"
PICTURE_SUFFIXES = READABLE_SUFFIXES | PHOTO_SUFFIXES | RECORD_SUFFIXES
MAX_DEPTH = 100
_SOUGHT = PICTURE_SUFFIXES | {RECORDING_SUFFIX}


def is_collection(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in MANIFEST_SUFFIXES | SPREADSHEET_SUFFIXES


def list_images(paths: Iterable[Path], labelling: Labelling = AUTOMATIC, *, need_labels: bool = False) -> Listing:
    """List the images behind any mix of files, folders and manifests, in order.

    Args:
        paths: Image files, interchange records, folders and manifests.
        labelling: Its columns apply to the manifests, and its layout to the folders.
        need_labels: Refuse a folder whose layout is unclear. Otherwise its entries have a `problem` and no `subject`.

    Raises:
        InputError: A folder or manifest cannot be read. A single image is not opened until it is analysed.
    """
    named, parts = list(paths), []
    for_folders = for_manifests = labelling  # each refuses what is meant for the other, unless both are here
    if {path.is_dir() for path in named if is_collection(path)} == {True, False}:
        for_folders, for_manifests = Labelling(layout=labelling.layout), replace(labelling, layout=())
    for path in named:
        if path.is_dir():
            parts.append(list_folder(path, for_folders, need_labels=need_labels))
        elif is_collection(path):
            parts.append(read_manifest(path, for_manifests))
        elif path.suffix.lower() in ARCHIVE_SUFFIXES and len(named) == 1:
            raise InputError(f"{path}: {ARCHIVE}")
        else:
            parts.append(Listing([Entry(str(path), path)]))
    return Listing((entry for part in parts for entry in part), *parts)


def list_folder(folder: Path, labelling: Labelling = AUTOMATIC, *, need_labels: bool = True) -> Listing:
    """List the images at any depth, labelled by their folders. Arguments are as for `list_images`."""
    if labelling.columns or labelling.ignored or labelling.sheet:
        raise InputError(f"{folder}: --column is for a manifest, and this is a folder; give the manifest itself")
    found, skipped = [], []
    for path, is_file in _walk(folder):
        if is_file and (path.suffix.lower() in _SOUGHT or is_unmarked_record(path)):
            found.append(path)
        else:
            skipped.append(path)
    files = [layouts.Placed(path, path.parts[len(folder.parts) : -1]) for path in _in_counting_order(found)]
    skipped, root = _in_counting_order(skipped), folder.resolve().name
    with file_faults(folder):
        if not files:
            only = f", only {some_of([path.name for path in skipped])}" if skipped else ""
            raise InputError(f"no images in this folder{only}")
        if labelling.layout:
            listing = Listing(layouts.label_as_stated(files, root, labelling.layout))
        else:
            try:
                listing = Listing(layouts.label_by_shape(files, root))
            except InputError as doubt:
                if need_labels:
                    raise
                listing = Listing(layouts.without_subjects(files, str(doubt)))
    listing.skipped = skipped
    return listing


def _walk(root: Path) -> Iterator[tuple[Path, bool]]:
    """Every file that is not hidden, with True; and with False, each link to a folder that is not followed.

    A folder is read once, under its own name if it has one here, so links cannot loop or multiply images.
    """
    waiting, seen = deque([(root, 0)]), set[Path]()
    top = root.resolve()
    while waiting:
        folder, depth = waiting.popleft()
        if depth > MAX_DEPTH:
            raise InputError(f"{root}: its folders are nested more than {MAX_DEPTH} deep")
        with file_faults(folder):
            real = folder.resolve()
            if real in seen or real in top.parents or (depth and real in folder.parent.resolve().parents):
                yield folder, False
                continue
            seen.add(real)
            with os.scandir(folder) as items:
                visible = sorted((item for item in items if not item.name.startswith(".")), key=lambda item: item.name)
            for item in visible:
                path = folder / item.name
                if item.is_dir(follow_symlinks=False):
                    waiting.appendleft((path, depth + 1))
                elif item.is_symlink() and path.is_dir():
                    waiting.append((path, depth + 1))
                else:
                    yield path, True


def _in_counting_order(paths: list[Path]) -> list[Path]:
    """Sorts frame2 before frame10."""
    from natsort import natsorted  # here, since most commands list no folder

    return natsorted(paths, key=str)
