"""`irisdesk gallery review ...`"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import emit, tell
from irisdesk.cli.unlock import open_gallery, operator_name
from irisdesk.core.errors import InputError

if TYPE_CHECKING:
    from irisdesk.service.cases import Case, Cases

app = typer.Typer(rich_markup_mode=None)
CaseId = Annotated[str, typer.Argument(metavar="CASE")]
Record = Annotated[str, typer.Argument(metavar="ID", help="As the case lists it, with any mark.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why. It is logged.")]
NewName = Annotated[str | None, typer.Option("--name", metavar="NAME")]


@app.callback(invoke_without_command=True)
def review(context: typer.Context, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """List the cases that wait for a supervisor, or decide one."""
    if context.invoked_subcommand:
        if gallery_file or as_json or operator_name():
            raise InputError(f"put --gallery, --operator and --json after '{context.invoked_subcommand}'")
        return
    with open_gallery(gallery_file) as gallery:
        cases = gallery.cases.open()
    for case in cases:
        emit(_case_row(case), _case_text(case), as_json)
    if not cases:
        tell("No open cases.")


@app.command()
def show(case_id: CaseId, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Show a case's evidence."""
    with open_gallery(gallery_file) as gallery:
        evidence = gallery.cases.evidence(case := gallery.cases.get(case_id))
        missing = {person.id: gallery.people.missing_eyes(person.id) for person in case.people}
    eyes = [{key: value for key, value in vars(eye).items() if key not in ("image", "centre")} for eye in evidence.eyes]
    pairs = [
        {
            "eyes": [[eye.subject, eye.number] for eye in (pair.first, pair.second)],
            "distance": pair.comparison.distance,
            "match": pair.comparison.match,
            "remounted": pair.remounted,
        }
        for pair in evidence.pairs
    ]
    if as_json:
        emit(
            _case_row(case) | {"eyes": eyes, "pairs": pairs, "disputed": evidence.disputed, "missing": missing},
            "",
            True,
        )
        return
    lines = [_case_text(case)]
    for eye in evidence.eyes:
        taken = f"taken {eye.taken_at} by {eye.operator}, score {eye.score:.0f}" if eye.images else "no image"
        lines.append(f"  {eye.subject}, eye {eye.number}: {eye.side}, {taken} {eye.exception}".rstrip())
    lines += [f"  {subject}: no {side} eye: {why}" for subject, sides in missing.items() for side, why in sides.items()]
    for pair in evidence.pairs:
        names = " and ".join(f"{eye.subject}, eye {eye.number}" for eye in (pair.first, pair.second))
        how = "match if one is mirrored or turned" if pair.remounted else pair.comparison.decision
        distance = "" if pair.comparison.distance is None else f", distance {pair.comparison.distance:.3f}"
        lines.append(f"  {names}: {how}{distance}")
    lines += [f"  {key}: {' or '.join(map(repr, values))}" for key, values in evidence.disputed.items()]
    for line in lines:
        emit({}, line, False)


@app.command("open")
def open_case(
    subjects: Annotated[list[str], typer.Argument(metavar="ID [ID]")],
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Open a case about one record, to split it, or about two, to merge them."""
    with open_gallery(gallery_file) as gallery:
        case = gallery.cases.ask(subjects)
    emit(_case_row(case), _case_text(case), as_json)


@app.command()
def dismiss(case_id: CaseId, reason: Reason, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Leave the records as they are. It approves an exception."""
    with _deciding(case_id, "dismiss", gallery_file, as_json) as (cases, case):
        cases.dismiss(case, reason)


@app.command()
def merge(
    case_id: CaseId, keep: Record, reason: Reason, gallery_file: GalleryFile = None, as_json: AsJson = False
) -> None:
    """Make the two records one, under this ID."""
    with _deciding(case_id, "merge", gallery_file, as_json) as (cases, case):
        cases.merge(case, keep, reason)


@app.command()
def split(
    case_id: CaseId,
    subject: Record,
    eyes: Annotated[list[int], typer.Option("--eye", metavar="NUMBER", help="As 'show' numbers it. Repeat it.")],
    new_id: Annotated[str, typer.Option("--new-id", metavar="ID")],
    reason: Reason,
    name: NewName = None,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Move some of a record's eyes to a new person."""
    with _deciding(case_id, "split", gallery_file, as_json) as (cases, case):
        cases.split(case, subject, eyes, new_id, reason, name or "")


@app.command()
def correct(
    case_id: CaseId,
    subject: Record,
    reason: Reason,
    new_id: Annotated[str | None, typer.Option("--new-id", metavar="ID")] = None,
    name: NewName = None,
    fields: Annotated[list[str] | None, typer.Option("--field", metavar="NAME=VALUE", help="Repeat it.")] = None,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Give a record another ID, name or field."""
    if unclear := [field for field in fields or () if "=" not in field]:
        raise InputError(f"give --field as NAME=VALUE, and not {unclear[0]!r}")
    with _deciding(case_id, "correct", gallery_file, as_json) as (cases, case):
        typed = dict(field.split("=", 1) for field in fields or ())
        cases.correct(case, subject, reason, new_id=new_id, name=name, fields=typed)


@app.command()
def erase(
    case_id: CaseId, subject: Record, reason: Reason, gallery_file: GalleryFile = None, as_json: AsJson = False
) -> None:
    """Erase one record. The other keeps its recorded frames."""
    with _deciding(case_id, "erase", gallery_file, as_json) as (cases, case):
        cases.erase(case, subject, reason)


@contextmanager
def _deciding(case_id: str, decision: str, path: Path | None, as_json: bool) -> "Iterator[tuple[Cases, Case]]":
    with open_gallery(path) as gallery:
        case = gallery.cases.get(case_id)
        yield gallery.cases, case
        waiting = len(gallery.cases.open())
    row = _case_row(case) | {"decision": decision, "still_open": waiting}
    emit(row, f"Case {case.id} is decided. Cases still open: {waiting:,}.", as_json)


def _case_row(case: "Case") -> dict[str, object]:
    return {
        "id": case.id,
        "kind": case.kind,
        "subjects": case.subjects,
        "stored_as": [person.id for person in case.people],
        "held": [person.id for person in case.people if person.held],
        "facts": case.facts,
        "decisions": case.decisions,
    }


def _case_text(case: "Case") -> str:
    people = " and ".join(f"'{person.id}'" + (f" ({person.name})" if person.name else "") for person in case.people)
    about = people or case.facts.get("station", "")
    finding = f" ({case.facts['finding']})" if "finding" in case.facts else ""
    return f"{case.id}  {about}: {case.kind.english}{finding}. Choices: {', '.join(case.decisions)}."
