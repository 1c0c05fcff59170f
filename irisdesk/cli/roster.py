"""`irisdesk roster ...`"""

from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import ANSWER_IS_NO, emit, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.errors import InputError

app = typer.Typer(help="Keep a list of the people who are expected.", no_args_is_help=True, rich_markup_mode=None)


@app.command("import")
def import_list(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV or .xlsx, with an ID, a name and any other columns.")
    ],
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="FIELD=HEADER", help="Settle subject, name, ignore or sheet. Repeat it."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Take everyone else off the list.")] = False,
    update_enrolled: Annotated[
        bool, typer.Option("--update-enrolled", help="Also overwrite the names and fields of enrolled people.")
    ] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Put people on the list. It creates the gallery if there is none."""
    from irisdesk.formats.labelling import Labelling
    from irisdesk.formats.roster import read_roster
    from irisdesk.service.roster import RowOutcome

    listed = read_roster(file, Labelling.parse(columns or ()))
    with open_gallery(gallery_file, create=True) as gallery:
        done = gallery.roster.add(listed, replace=replace, update_enrolled=update_enrolled)
    for line, subject, outcome, reason in done.rows:
        if as_json or reason:
            why = reason.english if reason else None
            row = {"line": line, "subject": subject or None, "outcome": outcome, "reason": why}
            text = f"line {line}: {subject!r}{' is left out' if outcome is RowOutcome.REFUSED else ''}: {why}"
            emit(row | {"reason_code": reason and reason.code}, text, as_json)
    for remark in listed.remarks:
        tell(remark.english)
    tally = done.tally
    counts = [f"{tally[outcome]:,} {outcome.english}" for outcome in RowOutcome]
    tell(f"People: {', '.join([*counts, f'{done.removed:,} taken off'] if replace else counts)}.")
    if tally[RowOutcome.REFUSED] == len(done.rows):
        raise typer.Exit(ANSWER_IS_NO)


@app.command("list")
def list_people(
    search: Annotated[str, typer.Argument(metavar="[TEXT]", help="Words of an ID, a name or a field.")] = "",
    to_come: Annotated[bool, typer.Option("--to-come", help="Only those who are still to come.")] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Print the list, and who of it is enrolled."""
    with open_gallery(gallery_file) as gallery:
        people = gallery.roster.search(search, to_come=to_come)
    for one in people:
        row = {"subject": one.id, "name": one.name or None, "enrolled": one.enrolled, "fields": one.fields}
        status = "enrolled" if one.enrolled else "no eyes" if one.without_eyes else "to come"
        details = "; ".join(f"{title}: {value}" for title, value in one.fields.items())
        text = f"{one.id:<16} {status:<9} {one.name:<24} {details}".rstrip()
        emit(row | {"without_eyes": one.without_eyes}, text, as_json)


@app.command()
def remove(
    subjects: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Empty the list.")] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Take people off the list. Whoever is enrolled stays enrolled."""
    if bool(subjects) is everyone:
        raise InputError("give either ID... or --all")
    with open_gallery(gallery_file) as gallery:
        if unknown := next((one for one in subjects or () if not gallery.roster.find(one)), None):
            raise InputError(f"{gallery.path}: {unknown!r} is not on the list")
        count = gallery.roster.remove(subjects or None)
    emit({"removed": count}, f"Taken off the list: {count:,}.", as_json)
