"""`export.json`: what an export's images cannot carry, so that another gallery can take the people in whole."""

from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec

from irisdesk.core.errors import InputError, file_faults
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import MAX_TEXT, subject_key
from irisdesk.enrolment import EnrolmentRequest
from irisdesk.enrolment.lists import Applicant, ListedImage
from irisdesk.formats.images import read_bytes
from irisdesk.formats.manifest import Entry
from irisdesk.gallery import Consent

INDEX_NAME = "export.json"
FORMAT_VERSION = 1
Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT, pattern=r"\A[^\x00-\x1f]*\Z")]
Time = Annotated[str, msgspec.Meta(pattern=r"\A\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d\Z")]


class ExportedImage(msgspec.Struct):
    path: str  # from the export's folder
    eye: Eye
    taken_at: Time
    operator: Text
    camera: str
    origin: Annotated[str, msgspec.Meta(pattern=r"\A[a-z]{1,20}\Z")]  # a code, since the log will hold it
    exception: Text


class ExportedPerson(msgspec.Struct):
    subject: str
    name: str
    consent: Consent
    operator: Text
    enrolled_at: Time
    missing_eyes: dict[Eye, str]
    images: list[ExportedImage]
    fields: dict[str, str] = {}


class ExportIndex(msgspec.Struct):
    irisdesk_export: int  # the version of this format
    people: list[ExportedPerson]
    consent_texts: dict[str, str] = {}  # by version


class _Version(msgspec.Struct):
    irisdesk_export: int


def index_in(path: Path) -> Path | None:
    """Of an export that is named by its folder, or by the index itself."""
    index = path / INDEX_NAME if path.is_dir() else path
    return index if index.name == INDEX_NAME and index.is_file() else None


def encode_index(people: list[ExportedPerson], consent_texts: dict[str, str]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(ExportIndex(FORMAT_VERSION, people, consent_texts))) + b"\n"


def read_applicants(path: Path) -> list[Applicant]:
    with file_faults(path):
        try:
            data = read_bytes(path)
            if (version := msgspec.json.decode(data, type=_Version).irisdesk_export) > FORMAT_VERSION:
                raise InputError(f"this export has format {version}, from a newer irisdesk; upgrade to read it")
            index = msgspec.json.decode(data, type=ExportIndex)
            people = index.people
            for person in people:
                for time in (person.enrolled_at, *(image.taken_at for image in person.images)):
                    datetime.fromisoformat(time)
        except (ValueError, msgspec.MsgspecError, RecursionError) as error:
            raise InputError(f"not the index of an irisdesk export ({error})") from None
        if len({subject_key(person.subject) for person in people}) < len(people):
            raise InputError("it lists an ID twice")
    places, applicants = count(), []
    for person in people:
        request = EnrolmentRequest(
            person.subject,
            name=person.name,
            consent=person.consent,
            missing=person.missing_eyes,
            operator=person.operator,
            enrolled_at=person.enrolled_at,
            fields=person.fields,
            consent_text=index.consent_texts.get(person.consent.version, ""),
        )
        rows = {next(places): _listed(path.parent, person.subject, image) for image in person.images}
        applicants.append(Applicant(request, rows))
    return applicants


def _listed(folder: Path, subject: str, image: ExportedImage) -> ListedImage:
    entry = Entry(str(folder / image.path), folder / image.path, subject, image.eye, camera=image.camera)
    return ListedImage(entry, image.exception, image.origin, image.operator, image.taken_at)
