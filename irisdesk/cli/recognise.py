"""Commands that recognise."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from irisdesk.cli.options import AsJson, Columns, Fmr, GalleryFile, Override, Paths, WhichEye
from irisdesk.cli.output import ANSWER_IS_NO, emit, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.eyes import Eye

if TYPE_CHECKING:
    from irisdesk.cli.rows import Probe, Row
    from irisdesk.gallery import Identification
    from irisdesk.service import Gallery


def verify(
    image: Annotated[Path, typer.Argument(metavar="IMAGE")],
    subject: Annotated[str, typer.Option(metavar="ID", help="Who the person claims to be.")],
    eye: WhichEye = "",
    fmr: Fmr = None,
    override: Override = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Say whether an image shows an enrolled person."""
    from irisdesk.analysis import analyse
    from irisdesk.cli import rows
    from irisdesk.recognition import Risk

    risk, probe = Risk.allowing(fmr), analyse(image, eye)
    with open_gallery(gallery_file) as gallery:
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
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Find who each image shows, if anyone."""
    from irisdesk.cli import rows
    from irisdesk.cli.batch import Batch, in_commits
    from irisdesk.recognition import Risk

    risk, batch, named = Risk.allowing(fmr), Batch(paths, columns), False
    with open_gallery(gallery_file) as gallery:
        for group in in_commits(batch.run(rows.probes)):
            with gallery.transaction():
                answers = [answer for probes in group for answer in _search(gallery, probes, risk.fmr, override)]
            for row, found in answers:
                row |= rows.identification_row(found)
                named |= row["subject"] is not None
                if as_json or not (row["fused"] and row["probe_eye"] is Eye.LEFT):  # one answer, one line
                    emit(row, rows.identification_text(row, found), as_json)
    batch.finish(named)


def _search(
    gallery: "Gallery", probes: "list[Probe]", fmr: float, override: str
) -> "list[tuple[Row, Identification | None]]":
    """A file that shows both eyes well is one search, as in the window, and each eye's row gets its answer."""
    fit = {one.row["probe_eye"]: one.template for one in probes if one.template and one.is_fit}
    if len(probes) == 2 and fit.keys() == {Eye.LEFT, Eye.RIGHT}:
        found = gallery.identify_both(fit[Eye.LEFT], fit[Eye.RIGHT], fmr=fmr)
        return [(one.row | {"fused": True}, found) for one in probes]
    return [
        (one.row, None if one.row["error"] else gallery.identify(one.template, fmr=fmr, override=override))
        for one in probes
    ]
