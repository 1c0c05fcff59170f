"""Which column of a manifest holds what: as the user says, or by the plain names that people give them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import tidy
from irisdesk.formats.labelling import CONSENT_FIELDS, Labelling

_PEOPLE = ("person", "participant", "volunteer", "patient")
_SPELLINGS = {  # the likeliest first
    "path": ("path", "file", "filename", "filepath", "image", "imagepath"),
    "subject": ("subject", *(who + end for end in ("id", "no", "number", "code", "") for who in ("subject", *_PEOPLE))),
    "eye": ("eye", "side", "eyeside", "whicheye", "laterality", "eyelr", "leftright", "leftorright", "lr", "odos"),
    "session": ("session", "sessionid", "visit"),
    "date": ("date", "capturedate", "datecaptured", "datetaken"),
    "operator": ("operator",),
    "camera": ("camera",),
    "name": ("name", "fullname", "subjectname"),
}
_NAME_SPELLINGS = {
    "name": {who + "name" for who in _PEOPLE},
    "given name": {"firstname", "givenname", "givennames", "forename", "forenames"},
    "family name": {"lastname", "familyname", "surname"},
}
_QUALIFIED_ID = re.compile(r"\w+([ _-](?i:id)|(?<=[a-z])I[Dd])|(?i:id[ _-]?(no\.?|number|code))")
_REMARK = re.compile(r"[(\[].*", re.DOTALL)  # as in "Eye (L/R)"
_FEWEST_TO_COUNT = 3

# These must match the whole header, since any word or sign that is added could turn its meaning round.
_PUNCTUATION = re.compile(r"[\s_\-/?:.*()\[\]]")
_PLAIN_CONSENT = {
    "consent": re.compile(
        "(has|gave)?(informed|written|signed)?(consent(ed|form)?|permission)"
        "(given|granted|obtained|received|signed|status)?(yn|yesno|yesorno|truefalse)?"
    ),
    "consent_note": re.compile("consent(note|comment|remark|detail)s?"),
    "consent_date": re.compile("(consentdate|date(of)?consent(ed)?|consentedon)(yyyymmdd)?"),
}
# A header with one of these in it is asked about. They never decide what a column means.
_CONSENT_STEMS = """
    consent permis assent agree authori optin optedin optout optedout withdr refus declin revok revoc objection
    consens consimt autoris autoriz einwillig eingewillig zustimm einverst widerruf toestemming samtyck samtykk suostumu
    zgod souhlas suhlas hozzajarul beleegyez persetujuan đồngý соглас съглас згод συναιν συγκαταθ
    同意 承諾 동의 موافق رضایت הסכמ सहमति সম্মতি ยินยอม
"""  # noqa: RUF001
_SHORT_STEMS = re.compile(r"\b(r[i\u0131]za|onam|onay)", re.IGNORECASE)  # too short to look for inside other words


def _title(cell: str) -> str:
    """Only the letters and digits, without case or accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell).casefold())


def may_be_about_consent(cell: str) -> bool:
    title = _title(cell)
    return any(_title(stem) in title for stem in _CONSENT_STEMS.split()) or _SHORT_STEMS.search(cell) is not None


def _bare_title(cell: str) -> str:
    return _title(_REMARK.sub("", cell))


def _is_plainly(field: str, cell: str) -> bool:
    return _PLAIN_CONSENT[field].fullmatch(_PUNCTUATION.sub("", cell.casefold())) is not None


def quoted(headers: Iterable[str]) -> str:
    return ", ".join(repr(tidy(header)) for header in headers if header.strip())


def _places_of(wanted: str, header: Sequence[str]) -> list[int]:
    """Letter case counts only where it tells two columns apart."""
    exact = [place for place, cell in enumerate(header) if tidy(cell) == tidy(wanted)]
    return exact or [place for place, cell in enumerate(header) if tidy(cell).casefold() == tidy(wanted).casefold()]


def _stated(header: Sequence[str], labelling: Labelling) -> set[int]:
    """The places that the user has spoken for."""
    named = filter(None, (*labelling.columns.values(), *labelling.ignored))
    return {place for wanted in named for place in _places_of(wanted, header)}


def candidates(header: Sequence[str], labelling: Labelling) -> dict[str, list[int]]:
    """For each field, the places that the user gave or else that bear its likeliest name."""
    stated = _stated(header, labelling)
    free = ["" if place in stated else cell for place, cell in enumerate(header)]
    readings = [_title(cell) for cell in free], [_bare_title(cell) for cell in free]
    found: dict[str, list[int]] = {}
    for name, spellings in _SPELLINGS.items():
        for spelling, titles in ((spelling, titles) for titles in readings for spelling in spellings):
            if spelling in titles:
                found[name] = [place for place, title in enumerate(titles) if title == spelling]
                break
    # A bare "ID" and a bare "Patient" could each be the subject, or the row and the name.
    if "id" in readings[0] and ("subject" not in found or readings[1][found["subject"][0]] in _PEOPLE):
        found["subject"] = sorted([*found.get("subject", ()), readings[0].index("id")])
    for name in _PLAIN_CONSENT:
        places = [place for place, cell in enumerate(free) if _is_plainly(name, cell)]
        if len(places) == 1:  # two are no obstacle, except to enrolment
            found[name] = places
    found |= {name: _places_of(wanted, header) if wanted else [] for name, wanted in labelling.columns.items()}
    return {name: places for name, places in found.items() if places}


def people_candidates(header: Sequence[str], labelling: Labelling) -> dict[str, list[int]]:
    """The same for a list of people, which has only IDs and names. Its other columns are the site's own."""
    found = {name: places for name, places in candidates(header, labelling).items() if name in ("subject", "name")}
    stated = _stated(header, labelling)
    free = {place: cell for place, cell in enumerate(header) if place not in stated}
    if "subject" not in labelling.columns:
        qualified = [place for place, cell in free.items() if _QUALIFIED_ID.fullmatch(cell.strip())]
        found["subject"] = found.get("subject") or qualified
    if "name" not in labelling.columns and "name" not in found:
        for part, spellings in _NAME_SPELLINGS.items():
            found[part] = [place for place, cell in free.items() if _bare_title(cell) in spellings]
    return {name: places for name, places in found.items() if places}


def is_qualified_id(cell: str) -> bool:
    """As in "Student ID", which is the person's, or "Household ID", which is not."""
    return "subject" not in candidates([cell], Labelling())


def columns_of(header: Sequence[str], labelling: Labelling, for_enrolment: bool) -> dict[str, int]:
    """The place of each field that the manifest has."""
    columns = settled_columns(header, candidates(header, labelling), labelling)
    if for_enrolment:
        _require_clear_consent(header, columns, labelling)
    return columns


def ignored_places(header: Sequence[str], labelling: Labelling) -> set[int]:
    return {place for wanted in labelling.ignored for place in _places_of(wanted, header)}


def settled_columns(header: Sequence[str], found: Mapping[str, Sequence[int]], labelling: Labelling) -> dict[str, int]:
    """One place for each field, out of its candidates."""
    for wanted in filter(None, (*labelling.columns.values(), *labelling.ignored)):
        if not _places_of(wanted, header):
            raise InputError(f"--column names {wanted!r}, but the columns are {quoted(header)}")
    for name, (first, *others) in found.items():
        if others:
            one, other = tidy(header[first]), tidy(header[others[0]])
            fix = "rename or remove one" if one == other else f'say which, as in --column "{name}={other}"'
            raise InputError(f"two columns could be the {name}, {one!r} and {other!r}; {fix}")
    columns = {name: places[0] for name, places in found.items()}
    ignored = ignored_places(header, labelling)
    for name, place in columns.items():
        if place in ignored or (name == "refusal" and place == columns.get("consent")):
            raise InputError(f"--column gives {tidy(header[place])!r} two meanings")
    return columns


def _require_clear_consent(header: Sequence[str], columns: Mapping[str, int], labelling: Labelling) -> None:
    settled = _stated(header, labelling)
    # With no column of answers beside it, a note or a date may itself be the record of who agreed.
    if "consent" in columns or "consent" in labelling.columns:
        settled |= {columns[name] for name in CONSENT_FIELDS if name in columns}
    for name in _PLAIN_CONSENT:
        if labelling.columns.get(name) == "":
            settled |= {place for place, cell in enumerate(header) if _is_plainly(name, cell)}
    unclear = [cell for place, cell in enumerate(header) if place not in settled and may_be_about_consent(cell)]
    if unclear:
        first = tidy(unclear[0])
        raise InputError(
            f"the column{'s' if len(unclear) > 1 else ''} {quoted(unclear)} may be about consent, which is never "
            f'guessed; give --column "consent={first}" if a yes there means that the person agreed, '
            f'--column "refusal={first}" if it means that they refused or withdrew, or --column "ignore={first}"'
        )


def unused_columns(header: Sequence[str], columns: Mapping[str, int], labelling: Labelling) -> list[str]:
    used = {*columns.values(), *_stated(header, labelling)}
    return [tidy(cell) for place, cell in enumerate(header) if place not in used and cell.strip()]


def path_titles(header: Sequence[str], columns: Mapping[str, int]) -> Collection[str]:
    return {*_SPELLINGS["path"], _bare_title(header[columns["path"]])}


def is_title(cell: str, titles: Collection[str]) -> bool:
    ends_like_a_file = "." in cell[-5:] and cell[-1].isalnum()  # which rules out nearly every row cheaply
    return not ends_like_a_file and _bare_title(cell) in titles


def refuse_row_numbers(
    header: Sequence[str], columns: Mapping[str, int], labelling: Labelling, rows: Sequence[Sequence[str]]
) -> None:
    """A bare "ID" that counts 1, 2, 3 may number the rows, while a column with repeats names the people."""

    def cells(place: int) -> list[str]:
        return [cell for row in rows if place < len(row) and (cell := row[place].strip())]

    if "subject" in labelling.columns or "subject" not in columns or _title(header[columns["subject"]]) != "id":
        return
    numbers = [cell.lstrip("0") or "0" for cell in cells(columns["subject"])]
    counts = any(numbers == [str(start + step) for step in range(len(rows))] for start in (0, 1))
    if not counts or len(rows) < _FEWEST_TO_COUNT:
        return
    taken = {place for name, place in columns.items() if name != "name"} | _stated(header, labelling)
    taken |= {place for place, cell in enumerate(header) if may_be_about_consent(cell)}
    for place in sorted(set(range(len(header))) - taken):
        if len(set(values := cells(place))) < len(values):
            other = tidy(header[place])
            raise InputError(
                f"the people could be in the column {other!r}, since 'ID' counts the rows; "
                f'give --column "subject={other}" or --column subject=ID'
            )
