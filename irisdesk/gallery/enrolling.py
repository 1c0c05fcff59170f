"""Checks a new eye against the gallery, and writes it."""

from collections.abc import Sequence

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text
from irisdesk.gallery.log import Log
from irisdesk.gallery.records import Candidate, NewEye, now
from irisdesk.gallery.templates import Templates, ranked
from irisdesk.recognition import ALGORITHM, Risk, Template, compare, fuse
from irisdesk.storage.encrypted import EncryptedFile

MAX_SAMPLES = 32
_NEW_EYE = "INSERT OR IGNORE INTO eyes SELECT NULL, id, ?, ?, ? FROM subjects WHERE id = ?"


class Enroller:
    """Every method expects to run inside the caller's transaction."""

    def __init__(self, file: EncryptedFile, templates: Templates, log: Log) -> None:
        self._file, self._templates, self._log = file, templates, log

    def holds(self, subject: str, eye: Eye, digest: bytes) -> bool:
        sql = "SELECT 1 FROM eyes JOIN samples ON samples.eye = eyes.id WHERE subject = ? AND side = ? AND digest = ?"
        return bool(self._file.query(sql, subject, eye, digest))

    def duplicates(self, template: Template) -> list[Candidate]:
        candidates = ranked(template, self._templates.near(template), Risk(gallery_size=len(self._templates)))
        return [candidate for candidate in candidates if candidate.comparison.match]

    def conflict(self, subject: str, eye: Eye, template: Template, name: str) -> str | None:
        """Why storing this template under this label would make the gallery wrong."""
        own = {one.eye: one for one in self._templates.of(subject)}
        known = dict(self._file.query("SELECT id, name FROM subjects WHERE id = ?", subject))
        for side, stored in own.items():
            if side is not eye and compare(stored.template, template).match:
                return f"already enrolled as this subject's {side} eye"
        if eye in own:
            if not compare(own[eye].template, template).match:
                return f"does not match the {eye} eye already enrolled for this subject"
            if self._file.query("SELECT count(*) FROM samples WHERE eye = ?", own[eye].id)[0][0] >= MAX_SAMPLES:
                return f"this eye already has the limit of {MAX_SAMPLES} images"
        elif len(own) >= 2:
            return "this subject already has two other eyes enrolled"
        elif name:  # no match can show that two eyes are one person's, so the name has to
            for stored_name in filter(None, known.values()):
                if stored_name.casefold() != name.casefold():
                    return f"this ID belongs to {stored_name}, not {name}"
        other = next((found for found in self.duplicates(template) if found.subject not in known), None)
        return f"already enrolled as {other.subject} ({other.eye} eye)" if other else None

    def add_subject(self, subject: str, name: str, consent: str) -> None:
        """A name or consent that is already recorded is kept unless a new one is given."""
        with self._file.writing() as db:
            db.execute(
                """INSERT INTO subjects VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                   SET name = coalesce(nullif(excluded.name, ''), name),
                       consent = coalesce(nullif(excluded.consent, ''), consent)""",
                (subject, name, consent, self._log.operator, now()),
            )

    def add_eye(self, subject: str, eye: Eye) -> int:
        with self._file.writing() as db:
            if row := db.execute("SELECT id FROM eyes WHERE subject = ? AND side = ?", (subject, eye)).fetchone():
                return int(row[0])
            db.execute("DELETE FROM missing_eyes WHERE subject = ? AND side = ?", (subject, eye))
            return int(db.execute(_NEW_EYE, (eye, now(), ALGORITHM, subject)).lastrowid)

    def add_bare(self, rows: Sequence[tuple[str, Eye, Template]]) -> None:
        """Many new eyes at once, without images."""
        at = now()
        with self._file.writing() as db:
            db.executemany(
                "INSERT OR IGNORE INTO subjects VALUES (?, '', '', ?, ?)",
                [(subject, self._log.operator, at) for subject, *_ in rows],
            )
            numbered = []
            for subject, eye, template in rows:
                if template.algorithm != ALGORITHM:
                    raise InputError(f"{subject}: the template is from {template.algorithm}, not {ALGORITHM}")
                added = db.execute(_NEW_EYE, (eye, at, ALGORITHM, subject))
                if not added.rowcount:
                    raise InputError(f"{subject}: the {eye} eye is already enrolled")
                numbered.append((added.lastrowid, template))
        self._templates.put(numbered)

    def add_samples(self, subject: str, new: NewEye, consent: str, action: str = "enrol") -> None:
        eye_id = self.add_eye(subject, new.eye)
        exception = checked_text(new.exception, "reason")
        with self._file.writing() as db:
            for sample in new.samples:
                if sample.template is None:
                    raise InputError("an image without an iris cannot be stored")
                provenance = (now(), self._log.operator, new.origin, new.camera, exception)
                picture = (
                    sample.quality.score,
                    sample.centre.real,
                    sample.centre.imag,
                    sample.template.to_bytes(),
                    sample.png,
                )
                db.execute(
                    "INSERT OR IGNORE INTO samples VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?)",
                    (eye_id, sample.digest, *provenance, *picture),
                )
        self.fuse_samples(eye_id)
        notes = {"eye": new.eye, "origin": new.origin, "consent": consent or "not recorded", "exception": exception}
        self._log.add(action, subject, "; ".join(f"{key}: {value}" for key, value in notes.items() if value))

    def fuse_samples(self, eye_id: int) -> None:
        rows = self._file.query(
            "SELECT template FROM samples WHERE eye = ? AND length(template) ORDER BY score DESC, id", eye_id
        )
        self._file.query("UPDATE eyes SET algorithm = ? WHERE id = ?", ALGORITHM, eye_id)
        self._templates.put([(eye_id, fuse([Template.from_bytes(bits) for (bits,) in rows]))])
