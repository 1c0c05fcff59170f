"""`irisdesk enroll`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from irisdesk.cli.options import AsJson, Columns, GalleryFile, Layout, Override, PolicyName
from irisdesk.cli.output import ANSWER_IS_NO, emit, progress_bar, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye

if TYPE_CHECKING:
    from irisdesk.enrolment import EnrolmentResult
    from irisdesk.enrolment.lists import Applicant, Statements
    from irisdesk.formats.labelling import Labelling
    from irisdesk.service import Gallery

# What to type next, by the code of the refusal.
_WAYS_ON = {
    "consent_unclear": "if it means yes, add --consent-means-yes {answer!r}",
    "consent_blank": "fill it in or, if an empty cell means yes, add --consent-means-yes ''",
    "in_doubt": "take a new image or, if you know that they are different people, add --override REASON",
    "erased": "if they have given it, add --consented-anew {subject!r}",
    "unproven": "add an image of that eye or, if this is the same person, add --same-person {subject!r}",
    "name_differs": "if the name has changed, use 'gallery rename' first",
    "no_sides": "give each image its side, or take out the one that is someone else's",
}


def _ids(help_text: str) -> typer.models.OptionInfo:
    return typer.Option(metavar="ID", help=f"{help_text}; logged. Repeat it for others.")


def enroll(
    images: Annotated[list[Path] | None, typer.Argument(metavar="[IMAGE]...", help="Pictures of one eye.")] = None,
    subject: Annotated[str, typer.Option(metavar="ID", show_default=False)] = "",
    eye: Annotated[str, typer.Option(metavar="left|right", show_default=False)] = "",
    name: Annotated[str, typer.Option(help="The person's name.", show_default=False)] = "",
    manifest: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A table with path, subject and eye; a folder for each subject; or an export."
        ),
    ] = None,
    columns: Columns = None,
    layout: Layout = "",
    consent: Annotated[
        str, typer.Option(metavar="HOW", help="States that the person agreed, and how.", show_default=False)
    ] = "",
    consent_version: Annotated[
        str,
        typer.Option(metavar="VERSION|current", help="The site's consent text that was agreed to.", show_default=False),
    ] = "",
    consent_means_yes: Annotated[
        list[str] | None, typer.Option(metavar="VALUE", help="A value of the consent column that means yes. Repeat it.")
    ] = None,
    consented_anew: Annotated[list[str] | None, _ids("States that this erased person has agreed again")] = None,
    same_person: Annotated[list[str] | None, _ids("States that a manifest's new eye is this stored person's")] = None,
    exception: Annotated[
        str, typer.Option(metavar="REASON", help="Accept poor images; logged.", show_default=False)
    ] = "",
    override: Override = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print what would happen, and store nothing.")] = False,
    policy_name: PolicyName = "station",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Store people in the gallery. The first enrolment creates it."""
    from dataclasses import replace

    from irisdesk.cli.batch import Batch
    from irisdesk.core.subjects import checked_text, subject_id
    from irisdesk.enrolment.consent import stated_consent
    from irisdesk.enrolment.lists import Statements, applicants_in, with_statements
    from irisdesk.formats.entries import some_of
    from irisdesk.formats.labelling import Labelling
    from irisdesk.formats.records import read_pictures
    from irisdesk.quality import load_policy
    from irisdesk.service import Gallery, default_gallery_path

    policy, single = load_policy(policy_name), False
    statements = Statements(
        stated_consent(consent),
        consent_means_yes or (),
        consented_anew or (),
        same_person or (),
        checked_text(exception, "exception"),
        checked_text(override, "override"),
    )
    if manifest and not (images or subject or eye or name):
        applicants = _listed_in(manifest, Labelling.parse(columns or (), layout), statements)
    elif images and subject and Eye.parse(eye) is not Eye.UNKNOWN and not manifest:
        batch, subject, name = Batch(images, columns), subject_id(subject), checked_text(name, "name")
        if single := batch.is_single:
            read_pictures(images[0])  # an unreadable image fails before a gallery is created for it
        statements = replace(statements, same_person=[subject])  # typing the ID for this eye says whose it is
        entries = [replace(one, subject=subject, eye=Eye.parse(eye), person=name, problem="") for one in batch.entries]
        applicants = applicants_in(entries, statements)
    else:
        raise InputError("give either IMAGE... --subject ID --eye left|right, or --manifest FILE")
    applicants = with_statements(applicants, statements)

    rows = {place: row.entry for applicant in applicants for place, row in applicant.rows.items()}
    uncreated = dry_run and not (gallery_file or default_gallery_path()).exists()
    stored = set[int]()
    with Gallery.throwaway() if uncreated else open_gallery(gallery_file, create=True, read_only=dry_run) as gallery:
        applicants = _under_text(applicants, gallery, consent_version)
        for place, result in enumerate(
            gallery.enroller.enrol_list(applicants, statements, policy, progress_bar, dry_run)
        ):
            _print(rows[place].name, rows[place].path, result, as_json)
            if result.enrolled:
                stored.add(place)
        refusing = (one.request.subject for one in applicants if one.refusal and one.refusal.code == "consent_refused")
        if still_here := [subject for subject in refusing if gallery.people.find(subject)]:
            tell(f"Already enrolled, though this says no: {some_of(still_here)}. 'gallery erase' removes a person.")
    if len(rows) > 1:
        people = sum(not stored.isdisjoint(applicant.rows) for applicant in applicants)
        counted = f"People: {people:,} stored, {len(applicants) - people:,} held back."
        tell(f"{len(stored):,} of {len(rows):,} images enrolled. {counted}")
    if dry_run:
        tell("This was a dry run: nothing was stored.")
    if single and not stored:
        raise typer.Exit(ANSWER_IS_NO)


def _under_text(applicants: "list[Applicant]", gallery: "Gallery", version: str) -> "list[Applicant]":
    """Only the user knows which words people were shown."""
    from dataclasses import replace

    current = gallery.terms.consent_text
    unversioned = [bool(one.request.consent.given and not one.request.consent.version) for one in applicants]
    if not version:
        if current and any(unversioned):
            tell("If they agreed to this site's consent text, add --consent-version current to store its version.")
        return applicants
    if (text := current if version == "current" else gallery.terms.text_of(version)) is None:
        raise InputError(f"{gallery.path}: there is no consent text {version!r}; 'gallery consent-text' lists them")
    return [
        replace(one, request=replace(one.request, consent=replace(one.request.consent, version=text.version)))
        if lacks
        else one
        for one, lacks in zip(applicants, unversioned, strict=True)
    ]


def _listed_in(manifest: Path, labelling: "Labelling", statements: "Statements") -> "list[Applicant]":
    from irisdesk.core.errors import file_faults
    from irisdesk.core.subjects import subject_key
    from irisdesk.enrolment.lists import applicants_in
    from irisdesk.exchange.index import index_in, read_applicants
    from irisdesk.formats.folders import list_folder
    from irisdesk.formats.labels import lookalike_notes
    from irisdesk.formats.manifest import MANIFEST_SUFFIXES, read_manifest

    if index := index_in(manifest):
        if statements.consent.note:
            raise InputError(f"{index}: an export carries each person's own consent, so leave out --consent")
        return read_applicants(index)
    if manifest.is_dir():
        entries = list_folder(manifest, labelling, need_labels=True)
        for table in (path for path in entries.skipped if path.suffix.lower() in MANIFEST_SUFFIXES):
            if _speaks_of_consent(table):
                raise InputError(f"{table}: it may say who has not agreed, so give it as --manifest, not its folder")
    else:
        entries = read_manifest(manifest, labelling, for_enrolment=True)
    if not any(entry.subject or entry.problem for entry in entries):
        raise InputError(f"{manifest}: no subjects; name their column with --column subject=HEADER, or give --layout")
    for note in entries.notes + lookalike_notes(
        {subject_key(one.subject): one.subject for one in entries if one.subject}.values()
    ):
        tell(note)
    if entries.unused_columns and entries[0].consent is None:
        tell("No consent column was found. If one of those is it, add --column consent=HEADER.")
    with file_faults(manifest):
        return applicants_in(entries, statements)


def _speaks_of_consent(table: Path) -> bool:
    from irisdesk.formats.manifest import read_manifest

    try:
        read_manifest(table)
    except InputError:  # it is no manifest
        return False
    try:
        return read_manifest(table, for_enrolment=True)[0].consent is not None
    except InputError:
        return True


def _print(name: str, path: Path, result: "EnrolmentResult", as_json: bool) -> None:
    reason = result.reason
    if result.remark and (way_on := _WAYS_ON.get(result.remark.code)):
        reason = f"{reason}; {way_on.format_map(result.remark.facts)}"
    row = {
        "path": name,
        "subject": result.subject,
        "eye": result.eye,
        "enrolled": result.enrolled,
        "reason": reason,
        "reason_code": result.reason_code,
    }
    verdict = f"enrolled as {result.subject} ({result.eye} eye)" if result.enrolled else "refused"
    emit(row, ": ".join(filter(None, [name, verdict, reason and reason.removeprefix(f"{path}: ")])), as_json)
