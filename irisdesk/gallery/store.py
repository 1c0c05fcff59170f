"""The gallery as its users see it."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from irisdesk.analysis import Analysis
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.gallery.consent import objection_in
from irisdesk.gallery.enrolling import Enroller
from irisdesk.gallery.log import Log
from irisdesk.gallery.recordings import Recordings
from irisdesk.gallery.records import Candidate, Enrolment, Identification, NewEye, Portrait, now
from irisdesk.gallery.reencoding import reencode
from irisdesk.gallery.register import Register
from irisdesk.gallery.schema import GALLERY
from irisdesk.gallery.searching import search, search_both
from irisdesk.gallery.templates import Templates, ranked
from irisdesk.liveness import Sign
from irisdesk.quality import Advice
from irisdesk.recognition import DEFAULT_FMR, Comparison, Risk, Template, compare
from irisdesk.runtime.progress import Progress, silent
from irisdesk.runtime.threads import batched
from irisdesk.storage.encrypted import EncryptedFile

_BULK = 2000


def default_gallery_path() -> Path:
    return user_data_path("irisdesk", appauthor=False) / "gallery.irisdb"


class Gallery:
    """Enrolled people in one encrypted file. Safe to share between threads and processes."""

    def __init__(self, file: EncryptedFile) -> None:
        self.file = file
        self.log = Log(file)
        self.recordings = Recordings(file)
        self.templates = Templates(file)
        self.people = Register(file, self.log, self.templates, self.recordings)
        self._enroller = Enroller(file, self.templates, self.log)

    @classmethod
    def open(
        cls, path: str | os.PathLike[str], passphrase: str, *, create: bool = False, progress: Progress = silent
    ) -> Self:
        """With `create`, a gallery that does not exist yet is made. Older templates are re-encoded."""
        gallery = cls(EncryptedFile(Path(path), passphrase, GALLERY, create))
        try:
            reencode(gallery.file, gallery._enroller, gallery.log, progress)
        except BaseException:
            gallery.close()
            raise
        return gallery

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def transaction(self) -> AbstractContextManager[object]:
        """Makes several calls one commit: all of them are stored, or none."""
        return self.file.writing()

    def enroll(
        self,
        subject: str,
        eye: Eye | str,
        sample: Analysis | Portrait,
        *,
        name: str = "",
        consent: str = "",
        exception: str = "",
        override: str = "",
    ) -> Enrolment:
        """Store one image, unless it is poor or belongs under another label.

        A further image of an enrolled eye must match it, and is fused into its template.
        `exception` is a reason to accept an image that is not `usable`, and `override` one that looks fake.
        """
        subject, eye, consent = subject_id(subject), Eye.parse(eye), checked_text(consent, "consent")
        name, exception = checked_text(name, "name"), checked_text(exception, "reason")
        if objection := objection_in(consent):
            return Enrolment(subject, eye, False, objection)
        with self.transaction():
            if self._enroller.holds(subject, eye, sample.digest):
                return Enrolment(subject, eye, True, "this image was already stored")
            if Eye.UNKNOWN not in (eye, sample.eye) and eye is not sample.eye:
                return Enrolment(subject, eye, False, f"the image is labelled as a {sample.eye} eye")
            if self._refuses(sample.template, override, subject):
                return Enrolment(subject, eye, False, f"it {Sign.LOOKS_FAKE.english}")
            if sample.template is None or not (sample.quality.usable or exception):
                return Enrolment(subject, eye, False, sample.quality.advice)
            if not sample.template.is_comparable:
                return Enrolment(subject, eye, False, Advice.LITTLE_DETAIL.english)
            if reason := self._enroller.conflict(subject, eye, sample.template, name):
                return Enrolment(subject, eye, False, reason)
            self._enroller.add_subject(subject, name, consent)
            self._enroller.add_samples(
                subject, NewEye(eye, [sample], exception="" if sample.quality.usable else exception), consent
            )
        return Enrolment(subject, eye, True)

    def duplicates_of(self, template: Template) -> list[Candidate]:
        """Every enrolled eye that this one matches."""
        return self._enroller.duplicates(template)

    def save_person(
        self, subject: str, eyes: Sequence[NewEye], missing: Mapping[Eye, str], *, name: str, consent: str
    ) -> list[Eye]:
        """Store a whole enrolment that the caller has checked, in place of the person's earlier eyes.

        An earlier eye that is missing today stays if the other eye shows this to be the same person. Returns those.
        """
        subject, consent = subject_id(subject), checked_text(consent, "consent")
        with self.file.writing() as db:
            self._enroller.add_subject(subject, checked_text(name, "name"), consent)
            stored = {one.eye: one.template for one in self.templates.of(subject)}
            same = any(compare(stored.get(new.eye), one.template).match for new in eyes for one in new.samples)
            kept = [side for side in missing if same and side in stored]
            db.execute(
                f"DELETE FROM eyes WHERE subject = ? AND side NOT IN ({','.join('?' * len(kept))})", (subject, *kept)
            )
            for eye in eyes:
                self._enroller.add_samples(subject, eye, consent)
            for side, given in missing.items():
                reason = checked_text(given, "reason", required=True)
                if side not in kept:
                    db.execute("REPLACE INTO missing_eyes VALUES (?, ?, ?)", (subject, side, reason))
                self.log.add("missing eye", subject, f"eye: {side}" + "; the earlier one is kept" * (side in kept))
        return kept

    def add_templates(self, rows: Iterable[tuple[str, Eye | str, Template]]) -> int:
        """Bulk-load (subject, eye, template) in one commit, without images or duplicate checks."""
        checked, count = ((subject_id(subject), Eye.parse(eye), one) for subject, eye, one in rows), 0
        with self.transaction():
            for batch in batched(checked, _BULK):
                self._enroller.add_bare(batch)
                count += len(batch)
            self.log.add("bulk load", detail=f"templates: {count}")
        return count

    def refresh(self, subject: str, new: NewEye) -> None:
        """Replace one eye's images with fresh ones, each of which must match the old template."""
        with self.file.writing() as db:
            known = self.people.get(subject)
            if not all(self.claim(sample.template, subject, Risk(), new.eye).match for sample in new.samples):
                raise InputError(f"{known.id}: the new images do not match the enrolled {new.eye} eye")
            eye_id = self._enroller.add_eye(known.id, new.eye)
            db.execute("DELETE FROM samples WHERE eye = ?", (eye_id,))
            db.execute("UPDATE eyes SET enrolled_at = ? WHERE id = ?", (now(), eye_id))
            self._enroller.add_samples(known.id, new, known.consent, "refresh")

    def verify(
        self,
        probe: Template | None,
        subject: str,
        eye: Eye | str = Eye.UNKNOWN,
        *,
        fmr: float = DEFAULT_FMR,
        override: str = "",
    ) -> Comparison:
        """Compare with one person's eyes, or with the one named, and log the outcome.

        A probe that looks fake gives "cannot tell", unless `override` gives a reason to go on.
        """
        with self.transaction():
            claimed, risk = self.people.get(subject).id, Risk(fmr)
            refused = self._refuses(probe, override, claimed)
            found = Identification.refusal(risk) if refused else self.claim(probe, subject, risk, Eye.parse(eye))
            self.record("verify", found, claimed=claimed)
        return found.candidates[0].comparison if found.candidates else compare(None, None, risk)

    def claim(self, probe: Template | None, subject: str, risk: Risk, eye: Eye = Eye.UNKNOWN) -> Identification:
        """`verify` without the log, for a caller that decides over several frames."""
        with self.file.reading():
            stored = self.templates.of(self.people.get(subject).id)
        wanted = [one for one in stored if Eye.UNKNOWN in (eye, one.eye) or one.eye is eye]
        if not wanted:
            raise InputError(f"{self.file.path}: {subject} has no {eye} eye enrolled")
        return Identification(tuple(ranked(probe, wanted, risk)[:1]), risk.threshold, len(wanted))

    def identify(self, probe: Template | None, *, fmr: float = DEFAULT_FMR, override: str = "") -> Identification:
        """Search everyone, and log the outcome. `subject` is None for a stranger, and for a probe that looks fake."""
        refused = self._refuses(probe, override)
        found = Identification.refusal(Risk(fmr)) if refused else search(self.templates, probe, Risk(fmr))
        self.record("identify", found)
        return found

    def identify_both(self, left: Template, right: Template, *, fmr: float = DEFAULT_FMR) -> Identification:
        """Search with a person's two eyes at once, which finds people whom neither eye would alone."""
        found = Identification.refusal(Risk(fmr))
        if not (left.suspect or right.suspect):
            found = search_both(self.templates, {Eye.LEFT: left, Eye.RIGHT: right}, Risk(fmr))
        self.record("identify", found, note="both eyes")
        return found

    def _refuses(self, probe: Template | None, override: str, subject: str = "") -> bool:
        if probe is None or not probe.suspect:
            return False
        if reason := checked_text(override, "reason"):
            self.log.add("override", subject, f"liveness: {reason}")
        return not reason

    def record(
        self,
        action: str,
        found: Identification,
        *,
        claimed: str = "",
        note: str = "",
        measures: Mapping[str, float] | None = None,
    ) -> None:
        """Log a decision, and add a match to that eye's score history."""
        with self.file.writing() as db:
            self.log.add(
                action,
                found.subject or claimed,
                "; ".join(filter(None, [found.outcome, note])),
            )
            if found.match:
                db.execute(
                    "INSERT INTO matches SELECT id, ?, ?, ? FROM eyes WHERE subject = ? AND side = ?",
                    (now(), found.distance, json.dumps(dict(measures or {})), found.subject, found.eye),
                )
