"""`irisdesk gallery ...`"""

from typing import Annotated

import typer

from irisdesk.cli import upkeep
from irisdesk.cli.options import AsJson, GalleryFile, Operator
from irisdesk.cli.output import emit
from irisdesk.cli.unlock import open_gallery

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
            }
            emit(
                row,
                f"{person.id:<16} {' '.join(person.eyes):<12} {person.enrolled_at[:10]}  {person.name}".rstrip(),
                as_json,
            )


@app.command()
def show(subject: SubjectId, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Show one person's enrolment, a row for each eye."""
    with open_gallery(gallery_file) as gallery:
        person = gallery.people.get(subject)
        for eye in gallery.people.eyes(subject):
            row: dict[str, object] = {
                "subject": person.id,
                "name": person.name,
                "consent": person.consent,
                "operator": person.operator,
            }
            row |= {key: value for key, value in vars(eye).items() if key not in ("image", "history")}
            row |= {
                "score": eye.score and round(eye.score, 1),
                "other_eye_missing": next(iter(gallery.people.missing_eyes(subject).values()), None),
                "age_days": eye.age_days,
                "matches": len(eye.history),
                "trend": eye.trend and [round(one, 3) for one in eye.trend],
            }
            emit(row, ", ".join(f"{key.replace('_', ' ')}: {value}" for key, value in row.items() if value), as_json)


@app.command()
def erase(
    subject: SubjectId, operator: Operator = "", gallery_file: GalleryFile = None, as_json: AsJson = False
) -> None:
    """Erase a person for good, and print the receipt."""
    with open_gallery(gallery_file, operator) as gallery:
        receipt = gallery.people.erase(subject)
    emit(vars(receipt), f"{receipt.subject} erased at {receipt.at} by {receipt.operator} ({receipt.detail})", as_json)


@app.command()
def log(gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Print who enrolled, matched and erased, and when."""
    with open_gallery(gallery_file) as gallery:
        for entry in gallery.log.entries():
            emit(vars(entry), "  ".join(vars(entry).values()), as_json)


for _command in (upkeep.check, upkeep.duplicates, upkeep.export, upkeep.backup, upkeep.restore, upkeep.passphrase):
    app.command()(_command)
