"""`irisdesk gallery send` and `receive`."""

import os
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import emit, progress_bar, tell
from irisdesk.cli.unlock import ask, open_gallery

BUNDLE_PASSPHRASE = "IRISDESK_BUNDLE_PASSPHRASE"
BundleFile = Annotated[Path, typer.Argument(metavar="FILE")]
Since = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Only people with news since this day began."),
]


def _passphrase_of(file: Path, new: bool) -> str:
    return os.environ.get(BUNDLE_PASSPHRASE) or ask(file, BUNDLE_PASSPHRASE, new)


def send(file: BundleFile, since: Since = None, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Write an encrypted bundle for another station."""
    from irisdesk.service import Right

    with open_gallery(gallery_file) as gallery:
        gallery.require(Right.EXPORT)
        day = since.date() if since else None
        people = gallery.bundles.send(file, _passphrase_of(file, new=True), since=day, progress=progress_bar)
    emit({"bundle": str(file), "people": people}, f"Wrote {file}. People in it: {people:,}.", as_json)


def receive(file: BundleFile, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Merge another station's bundle. It creates the gallery if there is none."""
    from irisdesk.gallery.schema import BUNDLE
    from irisdesk.service.bundles import Arrival, verified_bundle

    BUNDLE.require(file)
    with (
        verified_bundle(file, _passphrase_of(file, new=False)) as bundle,
        open_gallery(gallery_file, create=True) as gallery,
    ):
        rows = gallery.bundles.receive_verified(bundle, progress_bar)
        waiting = len(gallery.cases.open())
    for row in rows:
        if as_json or row.outcome is not Arrival.UNCHANGED:
            emit(row._asdict(), f"{row.subject}: {row.outcome.english}", as_json)
    counts = Counter(row.outcome for row in rows)
    tell(", ".join(f"{outcome}: {counts[outcome]:,}" for outcome in Arrival).capitalize() + ".")
    if waiting:
        tell(f"Cases to decide: {waiting:,}. 'gallery review' lists them.")
