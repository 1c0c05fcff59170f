"""`irisdesk gallery recordings ...`"""

from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import emit, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.errors import InputError

app = typer.Typer(help="List, copy and delete what stations recorded.", no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_recordings(gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """List them, with those whose folder is gone."""
    with open_gallery(gallery_file) as gallery:
        present, missing = gallery.recordings.paths(), gallery.recordings.missing()
    for paths, is_missing in ((present, False), (missing, True)):
        for path in paths:
            emit({"path": str(path), "missing": is_missing}, f"{path}: missing" if is_missing else str(path), as_json)
    if not (present or missing):
        tell("No recordings.")


@app.command()
def copy(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    target: Annotated[Path, typer.Argument(metavar="FILE", help="A new .irissession file.")],
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Make a copy that opens anywhere with the gallery's passphrase. Erasing does not reach it."""
    with open_gallery(gallery_file) as gallery:
        gallery.recordings.copy(gallery.recordings.named(name), target)
    emit({"path": str(target)}, f"Copied to {target}, under the gallery's passphrase.", as_json)


@app.command()
def delete(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...")] = None,
    missing: Annotated[
        bool, typer.Option("--missing", help="State that those whose folder is gone were deleted.")
    ] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Delete recordings for good."""
    if not (names or missing):
        raise InputError("name the recordings to delete, or give --missing")
    with open_gallery(gallery_file) as gallery:
        recordings = gallery.recordings
        for path in dict.fromkeys([*map(recordings.named, names or ()), *(recordings.missing() if missing else ())]):
            text = f"Deleted {path}." if path.exists() else f"Logged as deleted: {path}."
            recordings.delete(path)
            emit({"path": str(path)}, text, as_json)
