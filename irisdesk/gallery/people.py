"""Who is in the gallery."""

from collections.abc import Iterator

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.formats.images import decode_image
from irisdesk.gallery.consent import Consent, ConsentMethod
from irisdesk.gallery.model import EnrolledEye, Subject
from irisdesk.storage.encrypted import EncryptedFile

_PAGE, _HISTORY = 2000, 200
_NOT_RECORDED = Consent()
_SUBJECTS = """SELECT id, name, operator, enrolled_at,
                      (SELECT group_concat(side) FROM eyes WHERE subject = subjects.id),
                      consent_given, consent_method, consent_at, consent_note FROM subjects"""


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
        raise InputError(f"{self._file.path}: nobody is enrolled as {subject!r}")

    def search(self, text: str = "", *, after: str = "", limit: int = -1) -> list[Subject]:
        """People whose ID or name contains `text`, by ID. Pass the last ID as `after` for the next page."""
        # GLOB with both cases of each letter, since LIKE and lower() know only A to Z.
        pattern = "*" + "".join(_either_case(letter) for letter in checked_text(text, "search")) + "*"
        return self._subjects(
            "WHERE id > ?1 AND (id GLOB ?2 OR name GLOB ?2) ORDER BY id LIMIT ?3", after, pattern, limit
        )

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
        return [
            Subject(
                known,
                name,
                _consent(*consent),
                operator,
                at,
                tuple(map(Eye, sorted(sides.split(",")))) if sides else (),
            )
            for known, name, operator, at, sides, *consent in self._file.query(f"{_SUBJECTS} {condition}", *values)
        ]


def _consent(given: int | None, method: str | None, at: str, note: str) -> Consent:
    if not (given or note):
        return _NOT_RECORDED
    return Consent(True if given else None, ConsentMethod(method) if method else None, at, note)


def _either_case(letter: str) -> str:
    if letter.isalpha():
        return "[" + "".join(form for form in {letter, letter.lower(), letter.upper()} if len(form) == 1) + "]"
    return f"[{letter}]" if letter in "*?[" else letter
