"""Commands that recognise."""

from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, Columns, Fmr, GalleryFile, Operator, Override, Paths, WhichEye
from irisdesk.cli.output import ANSWER_IS_NO, emit, tell
from irisdesk.cli.unlock import open_gallery


def verify(
    image: Annotated[Path, typer.Argument(metavar="IMAGE")],
    subject: Annotated[str, typer.Option(metavar="ID", help="Who the person claims to be.")],
    eye: WhichEye = "",
    fmr: Fmr = None,
    override: Override = "",
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Say whether an image shows an enrolled person."""
    from irisdesk.analysis import analyse
    from irisdesk.cli import rows
    from irisdesk.recognition import Risk

    risk, probe = Risk.allowing(fmr), analyse(image, eye)
    with open_gallery(gallery_file, operator) as gallery:
        comparison = gallery.verify(probe.template, subject, eye, fmr=risk.fmr, override=override)
    for remark in rows.remarks(image, probe):
        tell(remark)
    emit(
        {**rows.comparison_row(comparison), "presentation": probe.presentation},
        rows.comparison_text(comparison),
        as_json,
    )
    if not comparison.match:
        raise typer.Exit(ANSWER_IS_NO)


def identify(
    paths: Paths,
    fmr: Fmr = None,
    columns: Columns = None,
    override: Override = "",
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Find who each image shows, if anyone."""
    from irisdesk.cli import rows
    from irisdesk.cli.batch import Batch, in_commits
    from irisdesk.recognition import Risk

    risk, batch, named = Risk.allowing(fmr), Batch(paths, columns), False
    with open_gallery(gallery_file, operator) as gallery:
        for group in in_commits(chain.from_iterable(batch.run(rows.probes))):
            with gallery.transaction():
                answers = [
                    (row, None if row["error"] else gallery.identify(template, fmr=risk.fmr, override=override))
                    for row, template in group
                ]
            for row, found in answers:
                row |= rows.identification_row(found)
                named |= row["subject"] is not None
                emit(row, rows.identification_text(row, found), as_json)
    batch.finish(named)
