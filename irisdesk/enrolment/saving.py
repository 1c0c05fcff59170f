"""Writes an enrolment that the rules have passed, and logs each thing that it changes."""

import json
import secrets
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import replace

from irisdesk.core.clock import now
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import has_hidden_characters, is_mangled, subject_key
from irisdesk.enrolment.refusals import Refusal
from irisdesk.enrolment.request import EnrolmentRequest, Intent, OfferedImage, Review
from irisdesk.enrolment.rules import objection_to_person
from irisdesk.gallery import Action, Consent, ConsentMethod, Subject
from irisdesk.gallery.cases import CaseDecision, CaseKind, CaseRow
from irisdesk.gallery.consent_texts import version_of
from irisdesk.gallery.lineage import CONSENT_COLUMNS, editing
from irisdesk.gallery.log import Change
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM, Template

_NEW_EYE = "INSERT OR IGNORE INTO eyes SELECT NULL, id, ?, ?, ? FROM subjects WHERE id = ?"
_NEW_SUBJECT = """INSERT OR IGNORE INTO subjects (id, name, operator, enrolled_at, consent_note, uid)
                  VALUES (?, ?, ?, ?, '', random() & 0x7fffffffffffffff)"""
_LISTED_NEWCOMERS = """SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM roster WHERE roster.id = value)
                       AND NOT EXISTS (SELECT 1 FROM subjects WHERE subjects.id = value)"""
_ACTIONS = {Intent.REPLACE: Action.RE_ENROL, Intent.REFRESH: Action.REFRESH}


def save(store: Store, change: Change, review: Review, for_approval: bool = False) -> None:
    if review.objection:
        return
    with editing(store, review.known.id) if review.known else nullcontext():
        subject = _write(store, change, review)
    uid = store.people.uid_of(subject)
    for objection in review.overruled:
        if objection.code is not Refusal.MISMATCH:
            pair = CaseRow.about(CaseKind.DUPLICATE, {uid, store.people.uid_of(objection.key[1])})
            if objection.code is Refusal.IN_DOUBT:  # so that no other station asks again
                store.cases.decide(pair, CaseDecision.DISMISS, change.approver or change.operator)
            else:  # the eye now gets no name, which somebody has to put right
                store.cases.report(pair, {})
    images = review.request.images
    poor = sorted(
        {
            side
            for number, side in review.to_store.items()
            if images[number].exception and not images[number].sample.quality.usable
        }
    )
    if for_approval and (poor or review.request.missing):
        case = CaseRow.about(CaseKind.EXCEPTION, {uid}, secrets.token_hex(8))
        store.cases.report(case, {"poor": poor, "missing": sorted(review.request.missing), "operator": change.operator})


def _write(store: Store, change: Change, review: Review) -> str:
    request, known, db = review.request, review.known, change.db
    subject = known.id if known else request.subject
    consent = _update_person(change, request, known) if known else _add_person(store, change, request)
    own = [(subject, title, value) for title, value in request.fields.items() if value]
    if db.executemany("INSERT OR IGNORE INTO fields VALUES (?, ?, ?)", own).rowcount > 0 and known:
        change.log(Action.FIELDS_CHANGED, subject)
    if not known:
        _take_from_the_list(change, [subject])
    if request.consent_text and version_of(request.consent_text) == consent.version:
        keep_consent_text(change, request.consent_text)
    sides = list(dict.fromkeys(review.to_store.values()))
    if request.intent is Intent.REPLACE:
        kept = ",".join("?" * len(review.kept))
        db.execute(f"DELETE FROM eyes WHERE subject = ? AND side NOT IN ({kept})", (subject, *review.kept))
        db.execute("DELETE FROM missing_eyes WHERE subject = ?", (subject,))
    elif request.intent is Intent.REFRESH:
        for side in sides:
            eye_id = _eye_id(change, subject, side, "")
            db.execute("DELETE FROM samples WHERE eye = ?", (eye_id,))
            db.execute("UPDATE eyes SET enrolled_at = ? WHERE id = ?", (now(), eye_id))

    for side in sides:
        images = [request.images[number] for number, stored_as in review.to_store.items() if stored_as is side]
        _add_images(change, eye_id := _eye_id(change, subject, side, request.enrolled_at), images)
        store.templates.fuse_samples(eye_id, review.fusions)
        exception = next((one.exception for one in images if not one.sample.quality.for_enrolment.usable), "")
        change.log(
            _ACTIONS.get(request.intent, Action.ENROL),
            subject,
            {"consent_note": consent.note, "exception": exception},
            eye=side,
            origin=images[0].origin,
            images=len(images),
            consent=(consent.method or ConsentMethod.OTHER) if consent.given else "not_recorded",
            new_person=known is None or None,
            poor=bool(exception) or None,
            same_person="stated" if review.on_statement else None,
        )
    _mark_missing(change, subject, review, stored=store.people.get(subject).eyes)
    for objection in review.overruled:
        other = objection.key[1]
        reason = request.reason_to_overrule(objection)
        change.log(Action.OVERRIDE, subject, {"reason": reason}, (subject, other), check=objection.code, other=other)
    for reason in review.trusted_for:
        change.log(Action.OVERRIDE, subject, {"reason": reason}, check="liveness")
    return subject


def rename(change: Change, subject: str, name: str) -> None:
    if change.db.execute("UPDATE subjects SET name = ?1 WHERE id = ?2 AND name != ?1", (name, subject)).rowcount:
        change.log(Action.RENAME, subject)


def keep_consent_text(change: Change, text: str) -> str:
    """Returns its version."""
    change.db.execute("INSERT OR IGNORE INTO consent_texts VALUES (?, ?, ?)", (version_of(text), text, now()))
    return version_of(text)


def add_templates(
    store: Store, change: Change, rows: Sequence[tuple[str, Eye, Template]], consented_anew: Collection[str]
) -> None:
    """Many new eyes at once, without images. `consented_anew` holds keys of IDs."""
    db = change.db
    subjects = list(dict.fromkeys(subject for subject, *_ in rows))
    listed = [subject for (subject,) in db.execute(_LISTED_NEWCOMERS, (json.dumps(subjects),))]
    barred = db.execute(
        """SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM erased WHERE erased.id = value)
           OR EXISTS (SELECT 1 FROM subjects WHERE claimed = value)""",
        (json.dumps(subjects),),
    )
    for subject in [
        *(subject for (subject,) in barred.fetchall()),
        *(one for one in subjects if is_mangled(one) or has_hidden_characters(one)),
    ]:
        request = EnrolmentRequest(subject, consented_anew=subject_key(subject) in consented_anew)
        if refusal := objection_to_person(store, request, known := store.people.find(subject)):
            raise InputError(refusal.english)
        if not known:
            _add_person(store, change, request)
    add_bare_eyes(store, change, rows)
    _take_from_the_list(change, listed)


def add_bare_eyes(store: Store, change: Change, rows: Sequence[tuple[str, Eye, Template]]) -> None:
    db, at = change.db, now()
    db.executemany(_NEW_SUBJECT, [(subject, "", change.operator, at) for subject, *_ in rows])
    numbered = []
    for subject, eye, template in rows:
        if template.algorithm != ALGORITHM:
            raise InputError(f"{subject}: the template is from {template.algorithm}, not {ALGORITHM}")
        added = db.execute(_NEW_EYE, (eye, at, ALGORITHM, subject))
        if not added.rowcount:
            raise InputError(f"{subject}: the {eye} eye is already enrolled")
        numbered.append((added.lastrowid, template))
    store.templates.put(numbered)


def _add_person(store: Store, change: Change, request: EnrolmentRequest) -> Consent:
    subject, consent = request.subject, request.consent
    provenance = request.operator or change.operator, request.enrolled_at or now()
    change.db.execute(_NEW_SUBJECT, (subject, request.name, *provenance))
    if change.db.execute("DELETE FROM erased WHERE id = ?", (subject,)).rowcount:
        # The date and method that a list gives may be those of the consent that was withdrawn.
        consent = replace(consent, given=True, at="")
        change.log(Action.CONSENTED_ANEW, subject)
        store.cases.clear_of_erasures(subject, store.people.uid_of(subject), change.operator)
    _set_consent(change, subject, consent)
    return consent


def _take_from_the_list(change: Change, subjects: Sequence[str]) -> None:
    """New people get the name and fields that they were not given. Never consent, which a list does not hold."""
    change.db.executemany(
        "UPDATE subjects SET name = coalesce((SELECT name FROM roster WHERE id = ?1), '') WHERE id = ?1 AND name = ''",
        zip(subjects),
    )
    change.db.executemany(
        "INSERT OR IGNORE INTO fields SELECT ?1, key, value FROM roster, json_each(fields) WHERE roster.id = ?1",
        zip(subjects),
    )


def _update_person(change: Change, request: EnrolmentRequest, known: Subject) -> Consent:
    """Only a re-enrolment changes a name or consent. Otherwise they are filled in where there was none."""
    replacing, consent = request.intent is Intent.REPLACE, request.consent
    if request.name and (replacing or not known.name):
        rename(change, known.id, request.name)
    if consent.given and (replacing or not known.consent.given):
        _set_consent(change, known.id, consent)
        notes = {"consent_note": consent.note, "earlier_note": known.consent.note}
        change.log(Action.CONSENT, known.id, notes, consent=consent.method or ConsentMethod.OTHER)
    return consent if consent.given else replace(known.consent, note=consent.note)


def _set_consent(change: Change, subject: str, consent: Consent) -> None:
    given = (1, consent.method or ConsentMethod.OTHER, consent.at or now()) if consent.given else (None, None, "")
    change.db.execute(
        f"UPDATE subjects SET ({CONSENT_COLUMNS}) = (?, ?, ?, ?, ?) WHERE id = ?",
        (*given, consent.note, consent.version, subject),
    )


def _eye_id(change: Change, subject: str, side: Eye, enrolled_at: str) -> int:
    db = change.db
    if row := db.execute("SELECT id FROM eyes WHERE subject = ? AND side = ?", (subject, side)).fetchone():
        return int(row[0])
    db.execute("DELETE FROM missing_eyes WHERE subject = ? AND side = ?", (subject, side))
    return int(db.execute(_NEW_EYE, (side, enrolled_at or now(), ALGORITHM, subject)).lastrowid)


def _add_images(change: Change, eye_id: int, images: Sequence[OfferedImage]) -> None:
    for image in images:
        sample = image.sample
        assert sample.template is not None
        exception = "" if sample.quality.for_enrolment.usable else image.exception
        provenance = image.taken_at or now(), image.operator or change.operator, image.origin, image.camera, exception
        picture = sample.quality.score, sample.centre.real, sample.centre.imag, sample.template.to_bytes(), sample.png
        row = eye_id, sample.digest, *provenance, *picture, *sample.history
        change.db.execute(f"INSERT INTO samples VALUES (NULL{',?' * len(row)})", row)


def _mark_missing(change: Change, subject: str, review: Review, stored: Collection[Eye]) -> None:
    for side, reason in review.request.missing.items():
        insert = "INSERT OR IGNORE INTO missing_eyes VALUES (?, ?, ?)"
        if side in review.kept:
            change.log(Action.MISSING_EYE, subject, {"reason": reason}, eye=side, kept="earlier")
        elif side not in stored and change.db.execute(insert, (subject, side, reason)).rowcount:
            change.log(Action.MISSING_EYE, subject, {"reason": reason}, eye=side)
