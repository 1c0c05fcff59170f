"""Commands on images, with no gallery."""

from contextlib import nullcontext
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import (
    AsJson,
    AssumeLossless,
    Columns,
    Compression,
    Fmr,
    ImageType,
    Out,
    Paths,
    PolicyName,
    Profile,
    WhichEye,
)
from irisdesk.cli.output import ANSWER_IS_NO, emit, tell


def compare(
    first: Annotated[Path, typer.Argument(metavar="IMAGE")],
    second: Annotated[Path, typer.Argument(metavar="IMAGE")],
    eye: WhichEye = "",
    fmr: Fmr = None,
    agreement: Annotated[
        Path | None, typer.Option("--map", metavar="FILE", help="Save a PNG of where the irises agree.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say whether two images show the same eye."""
    from irisdesk import recognition
    from irisdesk.analysis import analyse
    from irisdesk.cli import rows
    from irisdesk.core.errors import file_faults
    from irisdesk.formats.images import encode_png
    from irisdesk.recognition.pictures import agreement_picture

    risk = recognition.Risk.allowing(fmr)
    one, other = analyse(first, eye), analyse(second, eye)
    for remark in (*rows.remarks(first, one), *rows.remarks(second, other)):
        tell(remark)
    comparison = recognition.compare(one.template, other.template, risk)
    if agreement and one.segmentation and one.template and other.template:
        with file_faults(agreement), agreement.open("xb") as file:
            file.write(encode_png(agreement_picture(one.segmentation, one.template, other.template)))
    emit(
        {**rows.comparison_row(comparison), "presentation": rows.presentation_of(one, other)},
        rows.comparison_text(comparison),
        as_json,
    )
    if not comparison.match:
        raise typer.Exit(ANSWER_IS_NO)


def quality(
    paths: Paths,
    policy_name: PolicyName = "station",
    detector: Annotated[str, typer.Option(metavar="default|baseline", help="Of fakes.", show_default=False)] = "",
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a table.")] = None,
    columns: Columns = None,
    as_json: AsJson = False,
) -> None:
    """Score images, and say what to put right."""
    from irisdesk.analysis.batches import Analysed
    from irisdesk.cli import rows
    from irisdesk.cli.batch import Batch
    from irisdesk.core.errors import InputError
    from irisdesk.formats.tables import require_replaceable, table_writer
    from irisdesk.liveness.single import check_detector
    from irisdesk.quality import load_policy

    policy, batch, found = load_policy(policy_name), Batch(paths, columns), False
    policy = replace(policy, detector=check_detector(detector or policy.detector))
    if csv and csv.resolve() in {path.resolve() for path in paths}:
        raise InputError(f"{csv}: this is an input; choose another name for the table")
    if csv:
        require_replaceable(csv, "path,status,error,")

    def describe(result: Analysed) -> list[tuple[rows.Row, rows.Row]]:
        return [
            (row := rows.quality_row(result, eye, policy), rows.table_row(row, eye, policy) if csv else {})
            for eye in rows.each_eye(result)
        ]

    with table_writer(csv) if csv else nullcontext() as write:
        for row, cells in chain.from_iterable(batch.run(describe, policy)):
            found |= row["status"] == "ok"
            emit(row, rows.quality_text(row), as_json)
            if write:
                write(cells)
    batch.finish(found)


def segment(
    paths: Paths,
    out: Out,
    keep_lashes: Annotated[
        bool, typer.Option("--keep-lashes", help="Mask only the lids, not lashes and glints.")
    ] = False,
    columns: Columns = None,
    as_json: AsJson = False,
) -> None:
    """Save each iris's mask and overlay, and its unwrapped strip with a mask of its own."""
    from irisdesk.analysis.batches import Analysed
    from irisdesk.cli import rows
    from irisdesk.cli.batch import Batch
    from irisdesk.exchange.mirror import Mirror
    from irisdesk.vision.pictures import PICTURES, pictures

    def draw(result: Analysed) -> list[tuple[rows.Row, Path, dict[str, bytes]]]:
        return [
            (
                rows.file_row(result, eye) | rows.geometry_row(result, eye),
                result.entry.path.with_stem(f"{result.entry.path.stem}.{eye.eye}")
                if eye and len(result.eyes) > 1
                else result.entry.path,
                pictures(eye.image, eye.segmentation, keep_lashes) if eye and eye.segmentation else {},
            )
            for eye in rows.each_eye(result)
        ]

    batch, found = Batch(paths, columns), False
    mirror = Mirror(out, paths, batch.entries)
    batch.inputs.log_export(batch.entries, "segment")
    for drawn in batch.run(draw):
        for row, source, files in drawn:
            written = mirror.write(source, files) if files else {}
            found |= bool(written)
            names = {kind.replace("-", "_"): str(written[kind]) if written else None for kind in PICTURES}
            emit(row | names, rows.trouble(row) or f"{row['path']}: {names['overlay']}", as_json)
    batch.finish(found)


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="An image, or an .iso, .iir or .an2 record.")],
    eye: Annotated[
        str, typer.Option(metavar="left|right", help="Labels an image that has no label.", show_default=False)
    ] = "",
    date: Annotated[
        str,
        typer.Option(
            metavar="YYYY-MM-DD[THH:MM]|unknown",
            help="When the image was taken. Default: what the source says, or else its file's date.",
            show_default=False,
        ),
    ] = "",
    image_type: ImageType = None,
    compression: Compression = None,
    profile: Profile = "",
    assume_lossless: AssumeLossless = False,
    as_json: AsJson = False,
) -> None:
    """Convert between images and interchange records."""
    from irisdesk.core.eyes import Eye
    from irisdesk.exchange import converting
    from irisdesk.exchange.output import Output

    output = Output.chosen(target.suffix, image_type, compression, profile, assume_lossless)
    for one in converting.convert(source, target, output, Eye.parse(eye), date):
        dated = {"date": one.taken_at and one.taken_at.isoformat(), "date_from": one.date_from}
        row = {"path": str(one.path), "eye": one.eye, **(dated if output.is_record else dict.fromkeys(dated))}
        emit(row, str(one.path), as_json)
        if output.is_record and one.date_from is converting.DateFrom.FILE:
            tell(f"{source} has no capture date, so the record has the file's, {one.taken_at:%F}. --date sets another.")
        if one.history.note and not output.keeps_history:
            tell(f"{one.path} cannot say that its pixels were cropped or may have been lossy. A PNG file would.")
        if output.for_mosip and not one.usable:
            tell(f"{one.path} is valid, but the image is below MOSIP's limits; see quality --policy mosip.")
