"""Who is in the gallery: listing, inspecting, renaming and erasing."""

from collections.abc import Collection, Iterator

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.formats.images import decode_image
from irisdesk.gallery.log import Log
from irisdesk.gallery.recordings import Recordings
from irisdesk.gallery.records import EnrolledEye, LogEntry, Subject
from irisdesk.gallery.templates import Templates
from irisdesk.recognition import ALGORITHM, Template
from irisdesk.storage.encrypted import EncryptedFile

_PAGE, _HISTORY = 2000, 200
_SUBJECTS = "SELECT *, (SELECT group_concat(side) FROM eyes WHERE subject = subjects.id) FROM subjects"


class Register:
    """IDs that differ only in the case of A to Z are the same ID."""

    def __init__(self, file: EncryptedFile, log: Log, templates: Templates, recordings: Recordings) -> None:
        self._file, self._log, self._templates, self._recordings = file, log, templates, recordings

    def __len__(self) -> int:
        return int(self._file.query("SELECT count(*) FROM subjects")[0][0])

    def __iter__(self) -> Iterator[Subject]:
        """A page at a time, so that a slow reader never holds up a writer."""
        page = self.search(limit=_PAGE)
        while page:
            yield from page
            page = self.search(after=page[-1].id, limit=_PAGE)

    def find(self, subject: str) -> Subject | None:
        return next(iter(self._subjects("WHERE id = ?", subject_id(subject))), None)

    def get(self, subject: str) -> Subject:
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
        rows = self._file.query(
            """SELECT eyes.id, side, enrolled_at, algorithm, count(samples.id), image, max(score),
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
                score,
                origin,
                why,
                self._history(eye, at),
            )
            for eye, side, at, algorithm, count, image, score, origin, why in rows
        ]

    def _history(self, eye: int, since: str) -> tuple[tuple[str, float], ...]:
        sql = "SELECT at, distance FROM matches WHERE eye = ? AND at >= ? ORDER BY rowid DESC LIMIT ?"
        return tuple(reversed(self._file.query(sql, eye, since, _HISTORY)))

    def missing_eyes(self, subject: str) -> dict[Eye, str]:
        rows = self._file.query("SELECT side, reason FROM missing_eyes WHERE subject = ?", subject_id(subject))
        return {Eye(side): reason for side, reason in rows}

    def rename(self, subject: str, name: str) -> None:
        with self._file.writing() as db:
            known = self.get(subject).id
            db.execute("UPDATE subjects SET name = ? WHERE id = ?", (checked_text(name, "name"), known))
            self._log.add("rename", known)

    def erase(self, subject: str) -> LogEntry:
        """Remove a person's name, images, templates, scores and recorded frames for good. Returns the receipt."""
        subject = subject_id(subject)
        with self._file.writing() as db:
            samples = db.execute(
                "SELECT template, algorithm FROM eyes JOIN samples ON samples.eye = eyes.id WHERE subject = ?",
                (subject,),
            ).fetchall()
            # A bulk-loaded eye has no samples, only its template.
            likenesses = [one.template for one in self._templates.of(subject)]
            likenesses += [Template.from_bytes(bits) for bits, algorithm in samples if bits and algorithm == ALGORITHM]
            # Recordings go first: after a crash the person is still here, and can be erased again.
            frames, unopened = self._recordings.erase(subject, likenesses)
            known = self.find(subject)
            if not (known or frames or self._log.awaits_erasure(subject)):
                self.get(subject)  # says that nobody has this ID
            self.drop([subject])
            detail = f"templates: {len(known.eyes) if known else 0}, images: {len(samples)}, recorded frames: {frames}"
            if unopened:
                detail += f"; not searched, since they would not open: {', '.join(unopened)}"
            return self._log.add("erase", known.id if known else subject, detail)

    def drop(self, subjects: Collection[str]) -> None:
        """The part of `erase` that lies in this file, with no receipt."""
        with self._file.writing() as db:
            db.executemany("DELETE FROM subjects WHERE id = ?", [(subject,) for subject in subjects])
            # Rows that once moved between pages leave copies in the gaps, which `secure_delete` misses.
            for table in ("subjects", "missing_eyes") if subjects else ():
                db.execute(f"REINDEX {table}")

    def _subjects(self, condition: str, *values: object) -> list[Subject]:
        return [
            Subject(
                known,
                name,
                consent,
                operator,
                at,
                tuple(Eye(side) for side in sorted((sides or "").split(",")) if side),
            )
            for known, name, consent, operator, at, sides in self._file.query(f"{_SUBJECTS} {condition}", *values)
        ]


def _either_case(letter: str) -> str:
    if letter.isalpha():
        return "[" + "".join(form for form in {letter, letter.lower(), letter.upper()} if len(form) == 1) + "]"
    return f"[{letter}]" if letter in "*?[" else letter
