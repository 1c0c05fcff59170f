"""`irisdesk gallery consent-text`, `retention`, `due` and `receipt`"""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import emit, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.errors import InputError, file_faults


def consent_text(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A UTF-8 text to put in force.")] = None,
    off: Annotated[bool, typer.Option("--off", help="Have no text in force.")] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Set the text that people agree to, or print every version of it."""
    if file and off:
        raise InputError("give either FILE or --off")
    new = _text_in(file) if file else ""
    with open_gallery(gallery_file, create=bool(file)) as gallery:
        current = gallery.terms.set_consent_text(new) if file or off else gallery.terms.consent_text
        texts = [(one, people) for one, people in gallery.terms.consent_texts() if not file or one == current]
    for one, people in texts:
        row = {**one._asdict(), "in_force": one == current, "people": people}
        state = "in force" if one == current else "not in force"
        emit(row, f"Version {one.version} of {one.at[:10]}, {state}. People who agreed: {people:,}.", as_json)
        for line in () if as_json else one.text.splitlines():
            emit({}, f"    {line}".expandtabs().rstrip(), False)
    if current is None:
        tell("No consent text is in force.")


def _text_in(file: Path) -> str:
    from irisdesk.formats.images import read_bytes
    from irisdesk.gallery.consent_texts import checked_consent_text

    with file_faults(file):
        try:
            text = checked_consent_text(read_bytes(file).decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise InputError("not UTF-8 text: save it as plain text, in UTF-8") from None
        if not text:
            raise InputError("the consent text is empty")
    return text


def retention(
    days: Annotated[int | None, typer.Argument(metavar="[DAYS]")] = None,
    off: Annotated[bool, typer.Option("--off", help="Have no retention period.")] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Set or print how long people are to be kept. Nothing is erased by itself."""
    if days is not None and off:
        raise InputError("give either DAYS or --off")
    with open_gallery(gallery_file) as gallery:
        if days is not None or off:
            gallery.terms.set_retention_days(days)
        days = gallery.terms.retention_days
    emit({"days": days}, f"Days to keep people: {days:,}." if days else "There is no retention period.", as_json)


def due(
    on: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="Default: today.", show_default=False)] = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """List those whose retention period is over."""
    try:
        day = date.fromisoformat(on) if on else None
    except ValueError:
        raise InputError(f"--on {on!r}: write the date as YYYY-MM-DD") from None
    with open_gallery(gallery_file) as gallery:
        if gallery.terms.retention_days is None:
            tell("There is no retention period. 'gallery retention DAYS' sets one.")
        people = gallery.terms.due(day)
    for one in people:
        row = {
            "subject": one.subject,
            "name": one.name or None,
            "kept_since": str(one.kept_since),
            "due_on": str(one.due_on),
        }
        emit(row, f"{one.subject:<16} due on {one.due_on}  {one.name}".rstrip(), as_json)


def receipt(
    subject: Annotated[str, typer.Argument(metavar="ID")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")],
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Write a person's receipt as a PDF. It needs no display."""
    from irisdesk.gui.receipts import pdf_of, without_a_display
    from irisdesk.storage.private import write_private

    if out.exists():
        raise InputError(f"{out}: the file already exists")
    with open_gallery(gallery_file) as gallery:
        made = gallery.terms.receipt(subject)
    without_a_display()
    write_private(out, pdf_of(made))
    emit({"subject": made.person.id, "path": str(out)}, f"The receipt of {made.person.id} is in {out}.", as_json)
