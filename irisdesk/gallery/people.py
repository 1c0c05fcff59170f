"""Who is in the gallery."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import chain

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.faults import FileFault
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.formats.images import decode_image
from irisdesk.gallery.consent import Consent, ConsentMethod
from irisdesk.gallery.listing import ANYWHERE, OVERRIDES, Listing, Override
from irisdesk.gallery.model import EnrolledEye, Subject
from irisdesk.storage.encrypted import EncryptedFile

_PAGE, _HISTORY = 2000, 200
_NOT_RECORDED = Consent()
_ACCENTED_LATIN = range(0xC0, 0x250), range(0x1E00, 0x1F00)
_SUBJECTS = """SELECT id, name, operator, enrolled_at,
                      (SELECT group_concat(side) FROM eyes WHERE subject = subjects.id), held, claimed,
                      consent_given, consent_method, consent_at, consent_note, consent_version FROM subjects"""


class Directory:
    """Reads people's records. IDs that differ only in spacing, or in the case of A to Z, are the same ID."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def __len__(self) -> int:
        return int(self._file.query("SELECT count(*) FROM subjects")[0][0])

    def __iter__(self) -> Iterator[Subject]:
        """A page at a time, so that a slow reader never holds up a writer."""
        page = self.search(limit=_PAGE)
        while page:
            yield from page
            page = self.search(after=page[-1].id, limit=_PAGE)

    def find(self, subject: str) -> Subject | None:
        """The person with this ID, or None."""
        return next(iter(self._subjects("WHERE id = ?", subject_id(subject))), None)

    def get(self, subject: str) -> Subject:
        """The person with this ID. Raises `IrisdeskError` if there is none."""
        if found := self.find(subject):
            return found
        if rivals := self.claiming(subject):
            held = " and ".join(repr(one.id) for one in rivals)
            raise InputError(f"{self._file.path}: the ID {subject!r} is held for review; it is stored as {held}")
        raise InputError(FileFault.NOT_ENROLLED.at(self._file.path, subject=subject))

    def claiming(self, subject: str) -> list[Subject]:
        """Those who were given this ID at another station, and are held under a marked one."""
        return self._subjects("WHERE claimed = ? ORDER BY id", subject_id(subject))

    def uid_of(self, subject: str) -> int:
        """What every station knows a stored person by, whatever becomes of their ID."""
        return int(self._file.query("SELECT uid FROM subjects WHERE id = ?", subject)[0][0])

    def uids_of(self, subject: str) -> frozenset[int]:
        """With those of the records that were merged into theirs."""
        sql = "SELECT uid FROM subjects WHERE id = ?1 UNION SELECT uid FROM merged_uids WHERE subject = ?1"
        return frozenset(uid for (uid,) in self._file.query(sql, subject))

    def with_uid(self, uid: int) -> str | None:
        sql = "SELECT id FROM subjects WHERE uid = ?1 UNION ALL SELECT subject FROM merged_uids WHERE uid = ?1"
        return next((subject for (subject,) in self._file.query(sql, uid)), None)

    def fields(self, subject: str) -> dict[str, str]:
        """The site's own details of a person, such as a list's extra columns."""
        return dict(self._file.query("SELECT name, value FROM fields WHERE subject = ?", subject_id(subject)))

    def search(self, text: str = "", *, after: str = "", limit: int = -1) -> list[Subject]:
        """People whose ID, name or fields contain `text`, by ID. Pass the last ID as `after` for the next page."""
        pattern = containing(checked_text(text, "search"))
        return self._subjects(f"WHERE id > ? AND {ANYWHERE} ORDER BY id LIMIT ?", after, *[pattern] * 3, limit)

    def listed(self, listing: Listing, after: Subject | None, limit: int) -> list[Subject]:
        """A page of people, filtered and sorted. Pass the last of them as `after` for the next."""
        clauses, values = listing.clauses(containing(checked_text(listing.text, "search")), after, limit)
        return self._subjects(clauses, *values)

    def field_names(self) -> list[str]:
        return [name for (name,) in self._file.query("SELECT DISTINCT name FROM fields ORDER BY name COLLATE NOCASE")]

    def overrides(self, subject: str) -> list[Override]:
        """The checks that were passed for this person, or for someone else who matched them."""
        sql = f"""SELECT at, operator, coalesce(json_extract(facts, '$.approved_by'), ''),
                         json_extract(facts, '$.check'),
                         CASE WHEN notes.subject != ?1 THEN notes.subject WHEN other != ?1 THEN other ELSE '' END, text
                  FROM {OVERRIDES} AND (notes.subject = ?1 OR other = ?1) ORDER BY at"""
        return list(map(Override._make, self._file.query(sql, subject_id(subject))))

    def eyes(self, subject: str) -> list[EnrolledEye]:
        """A person's stored eyes, each with its best image. Raises `IrisdeskError` if nobody has the ID."""
        rows = self._file.query(
            """SELECT eyes.id, side, enrolled_at, algorithm, count(samples.id), image, max(score),
                      coalesce(iris_x, 0), coalesce(iris_y, 0),
                      coalesce(origin, ''), coalesce(exception, '')
               FROM eyes LEFT JOIN samples ON samples.eye = eyes.id WHERE subject = ? GROUP BY side""",
            self.get(subject).id,
        )
        return [
            EnrolledEye(
                Eye(side),
                at,
                algorithm,
                count,
                image and decode_image(image),
                complex(x, y),
                score,
                origin,
                why,
                self._history(eye, at),
            )
            for eye, side, at, algorithm, count, image, score, x, y, origin, why in rows
        ]

    def _history(self, eye: int, since: str) -> tuple[tuple[str, float], ...]:
        sql = "SELECT at, distance FROM matches WHERE eye = ? AND at >= ? ORDER BY rowid DESC LIMIT ?"
        return tuple(reversed(self._file.query(sql, eye, since, _HISTORY)))

    def missing_eyes(self, subject: str) -> dict[Eye, str]:
        """The sides that could not be enrolled, and why."""
        rows = self._file.query("SELECT side, reason FROM missing_eyes WHERE subject = ?", subject_id(subject))
        return {Eye(side): reason for side, reason in rows}

    def erased_at(self, subject: str) -> str | None:
        """When this ID was erased, unless its owner has consented anew since."""
        return next((at for (at,) in self._file.query("SELECT at FROM erased WHERE id = ?", subject_id(subject))), None)

    def _subjects(self, condition: str, *values: object) -> list[Subject]:
        rows = self._file.query(f"{_SUBJECTS} {condition}", *values)
        return [
            Subject(
                known,
                name,
                _consent(*consent),
                operator,
                at,
                tuple(map(Eye, sorted(sides.split(",")))) if sides else (),
                bool(held),
                claimed or "",
            )
            for known, name, operator, at, sides, held, claimed, *consent in rows
        ]


def _consent(given: int | None, method: str | None, at: str, note: str, version: str) -> Consent:
    if not (given or note):
        return _NOT_RECORDED
    return Consent(True if given else None, ConsentMethod(method) if method else None, at, note, version)


def containing(text: str) -> str:
    """A GLOB pattern with every form of each letter, since LIKE and lower() know only A to Z."""
    return "*" + "".join(map(_any_form, text)) + "*"


@cache
def _any_form(letter: str) -> str:
    """In either case; and a plain letter stands for its accented forms, which a keyboard may lack."""
    if letter.isalpha():
        forms = {form for form in (letter, letter.lower(), letter.upper()) if len(form) == 1}
        forms |= {one for one in map(chr, chain(*_ACCENTED_LATIN)) if unicodedata.normalize("NFD", one)[0] in forms}
        return "[" + "".join(sorted(forms)) + "]"
    return f"[{letter}]" if letter in "*?[" else letter
