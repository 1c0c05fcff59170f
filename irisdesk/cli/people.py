"""Commands that enrol and recognise."""

from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, Fmr, GalleryFile, Operator, Override, Paths, PolicyName, WhichEye
from irisdesk.cli.output import ANSWER_IS_NO, emit, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye


def enroll(
    images: Annotated[list[Path] | None, typer.Argument(metavar="[IMAGE]...", help="Pictures of one eye.")] = None,
    subject: Annotated[str, typer.Option(metavar="ID", show_default=False)] = "",
    eye: Annotated[str, typer.Option(metavar="left|right", show_default=False)] = "",
    name: Annotated[str, typer.Option(help="The person's name.", show_default=False)] = "",
    manifest: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A CSV with path, subject and eye; or a folder for each subject."),
    ] = None,
    consent: Annotated[str, typer.Option(help="How consent was given; logged.", show_default=False)] = "",
    exception: Annotated[
        str, typer.Option(metavar="REASON", help="Accept poor images; logged.", show_default=False)
    ] = "",
    override: Override = "",
    policy_name: PolicyName = "station",
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Store eyes in the gallery. The first enrolment creates it."""
    from dataclasses import replace
    from datetime import UTC, datetime

    from irisdesk.cli.batch import Batch, in_commits
    from irisdesk.core.subjects import checked_text, subject_id
    from irisdesk.formats.folders import list_folder
    from irisdesk.formats.manifest import read_manifest
    from irisdesk.gallery.roll import Portrayed, Roll
    from irisdesk.quality import load_policy

    if manifest and not (images or subject or eye or name):
        entries = list_folder(manifest) if manifest.is_dir() else read_manifest(manifest, for_enrolment=True)
        batch = Batch([manifest], entries)
        if not any(entry.subject for entry in batch.entries):
            raise InputError(f"{manifest}: no 'subject' column, or it is empty")
    elif images and subject and Eye.parse(eye) is not Eye.UNKNOWN and not manifest:
        batch = Batch(images)
        batch.entries = [replace(entry, subject=subject_id(subject), eye=Eye.parse(eye)) for entry in batch.entries]
    else:
        raise InputError("give either IMAGE... --subject ID --eye left|right, or --manifest FILE")
    details = {
        what: checked_text(text, what)
        for what, text in (("name", name), ("consent", consent), ("exception", exception), ("override", override))
    }
    saved = datetime.fromtimestamp(manifest.stat().st_mtime, UTC) if manifest else None

    groups = in_commits(enumerate(batch.run(Portrayed.of, load_policy(policy_name))))
    first, enrolled = next(groups), 0  # an unreadable image fails before a gallery is created for it
    with open_gallery(gallery_file, operator, create=True) as gallery:
        roll = Roll(gallery, batch.entries, details, saved)
        for group in map(dict, chain([first], groups)):
            for row, outcome in zip(group, roll.enrol(group), strict=True):
                entry = batch.entries[row]
                enrolled += outcome.enrolled
                verdict = f"enrolled as {outcome.subject} ({outcome.eye} eye)" if outcome.enrolled else "refused"
                reason = outcome.reason and outcome.reason.removeprefix(f"{entry.path}: ")
                emit(
                    {"path": entry.name, **vars(outcome)},
                    ": ".join(filter(None, [entry.name, verdict, reason])),
                    as_json,
                )
    if len(batch.entries) > 1:
        tell(f"{enrolled:,} of {len(batch.entries):,} images enrolled.")
    batch.finish(enrolled > 0)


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
    override: Override = "",
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Find who each image shows, if anyone."""
    from irisdesk.cli import rows
    from irisdesk.cli.batch import Batch, in_commits
    from irisdesk.recognition import Risk

    risk, batch, named = Risk.allowing(fmr), Batch(paths), False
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
