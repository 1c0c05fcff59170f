"""`irisdesk gallery ...`"""

from typing import TYPE_CHECKING, Annotated

import typer

from irisdesk.cli import bundles, recordings, review, terms, upkeep
from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import emit, tell
from irisdesk.cli.unlock import open_gallery

if TYPE_CHECKING:
    from irisdesk.gallery import LogEntry

app = typer.Typer(help="Look after the enrolled people and their file.", no_args_is_help=True, rich_markup_mode=None)
SubjectId = Annotated[str, typer.Argument(metavar="ID")]


@app.command("list")
def list_people(gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """List everyone."""
    with open_gallery(gallery_file) as gallery:
        for person in gallery.people:
            row = {
                "subject": person.id,
                "name": person.name or None,
                "eyes": person.eyes,
                "enrolled_at": person.enrolled_at,
                "held": person.held,
            }
            text = f"{person.id:<16} {' '.join(person.eyes):<12} {person.enrolled_at[:10]}  {person.name}".rstrip()
            emit(row, f"{text}  (held for review)" if person.held else text, as_json)


@app.command()
def show(subject: SubjectId, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Show one person's enrolment, a row for each eye."""
    with open_gallery(gallery_file) as gallery:
        person = gallery.people.get(subject)
        consent, fields = person.consent, gallery.people.fields(subject)
        for eye in gallery.people.eyes(subject):
            row: dict[str, object] = {
                "subject": person.id,
                "name": person.name,
                "consent": consent.english,
                "consent_given": consent.given,
                "consent_method": consent.method,
                "consent_at": consent.at or None,
                "consent_note": consent.note or None,
                "consent_version": consent.version or None,
                "operator": person.operator,
            }
            row |= {key: value for key, value in vars(eye).items() if key not in ("image", "centre", "history")}
            row |= {
                "score": eye.score and round(eye.score, 1),
                "other_eye_missing": next(iter(gallery.people.missing_eyes(subject).values()), None),
                "age_days": eye.age_days,
                "matches": len(eye.history),
                "trend": eye.trend and [round(one, 3) for one in eye.trend],
            }
            shown = (f"{key.replace('_', ' ')}: {value}" for key, value in row.items() if value and key != "consent")
            own = (f"{title}: {value}" for title, value in fields.items())
            emit(row | {"fields": fields}, ", ".join([*shown, *own]), as_json)


@app.command()
def rename(
    subject: SubjectId,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Change a person's name."""
    with open_gallery(gallery_file) as gallery:
        gallery.people.rename(subject, name)
        person = gallery.people.get(subject)
    emit({"subject": person.id, "name": person.name or None}, f"{person.id} is now called {person.name!r}.", as_json)


@app.command()
def correct(
    subject: SubjectId,
    new_id: Annotated[str, typer.Argument(metavar="NEW_ID")],
    consented_anew: Annotated[
        bool, typer.Option("--consented-anew", help="The new ID was erased, and its owner has agreed again.")
    ] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Correct a mistyped ID."""
    with open_gallery(gallery_file) as gallery:
        was = gallery.people.get(subject).id
        stored_as = gallery.people.correct_id(subject, new_id, consented_anew=consented_anew)
    emit({"subject": stored_as, "was": was}, f"{was} is now {stored_as}.", as_json)


@app.command()
def erase(
    subject: SubjectId,
    even_if_absent: Annotated[
        bool, typer.Option("--even-if-absent", help="Keep out an ID that is not enrolled.")
    ] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Erase a person for good, and print the receipt."""
    with open_gallery(gallery_file) as gallery:
        receipt = gallery.people.erase(subject, even_if_absent=even_if_absent)
    text = f"{receipt.subject} erased at {receipt.at} by {receipt.operator} ({receipt.detail})"
    emit(_entry_row(receipt), text, as_json)
    if "recordings_searched" in receipt.facts:
        tell("No eye of theirs is stored, so recorded frames without their ID could not be found, and are left.")
    if others := receipt.facts.get("also_enrolled_as"):
        tell(f"The same eyes are still enrolled as {', '.join(others)}, whose recorded frames are kept.")


@app.command()
def station(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    lock_minutes: Annotated[int | None, typer.Option(metavar="N", help="Lock an idle window after this long.")] = None,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Print or set what the log calls this station, and when its window locks."""
    with open_gallery(gallery_file) as gallery:
        if lock_minutes is not None:
            gallery.site.set_lock_minutes(lock_minutes)
        if name is not None:
            gallery.site.name_station(name)
        name, minutes = gallery.site.station_name, gallery.site.lock_minutes
    emit({"station": name, "lock_minutes": minutes}, f"{name}; with accounts, it locks after {minutes} min.", as_json)


@app.command()
def log(gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Print who enrolled, matched and erased, and when."""
    with open_gallery(gallery_file) as gallery:
        for entry in gallery.log.entries():
            text = "  ".join(
                [entry.at, entry.station or "-", entry.operator, entry.action, entry.subject, entry.detail]
            )
            emit(_entry_row(entry), text.rstrip(), as_json)


def _entry_row(entry: "LogEntry") -> dict[str, object]:
    return {**vars(entry), "detail": entry.detail}


for _command in (upkeep.check, upkeep.duplicates, upkeep.export, upkeep.backup, upkeep.restore, upkeep.passphrase):
    app.command()(_command)
for _exchange in (bundles.send, bundles.receive):
    app.command()(_exchange)
for _terms in (terms.consent_text, terms.retention, terms.due, terms.receipt):
    app.command()(_terms)
app.add_typer(review.app, name="review")
app.add_typer(recordings.app, name="recordings")
