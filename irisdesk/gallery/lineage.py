"""Which of two stations' values for a person is the later one. No clock is asked, since clocks disagree.

A person is a set of facts, each under a key. Every value that a key has had is a version, named by a hash of it and of
the versions before it, and a change strikes out those that the station knew. Two lineages are joined by pooling their
versions and what is struck out, which gives the same result in any order and however often. Two versions that both
stand were made at stations that had not heard of each other's.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

import msgspec

from irisdesk.gallery.store import Store

ID, NAME, CONSENT, ENROLLED = "id", "name", "consent", "enrolled"
# These are followed by a field's name, or by a side and perhaps a hash.
FIELD, MISSING, EYE, IMAGE, TEMPLATE = "field:", "missing:", "eye:", "image:", "template:"
# It has no versions. It is followed by the uid of a record that was split off, and the key of a capture that went.
SPLIT_OFF = "split:"
CONSENT_COLUMNS = "consent_given, consent_method, consent_at, consent_note, consent_version"
IMAGE_COLUMNS = "taken_at, operator, origin, camera, exception, compression_history, image_type"
BARE_TEMPLATES = """SELECT side, algorithm, bits FROM eyes JOIN templates ON templates.eye = eyes.id
                    WHERE subject = ?1 AND NOT EXISTS (SELECT 1 FROM samples WHERE samples.eye = eyes.id) UNION ALL
                    SELECT side, algorithm, bits FROM eyes JOIN spare_templates ON eye = eyes.id WHERE subject = ?1"""

_Versions = dict[str, dict[str, str | None]]  # by key and hash; None is struck out


@dataclass(frozen=True)
class Lineage:
    versions: _Versions

    def standing(self, key: str) -> list[str]:
        """Every station shows the first."""
        return sorted({value for value in self.versions.get(key, {}).values() if value is not None})

    def values(self) -> dict[str, str]:
        return {key: standing[0] for key in self.versions if (standing := self.standing(key))}

    def disputed(self) -> dict[str, list[str]]:
        """The details that two stations gave different values."""
        typed = (key for key in sorted(self.versions) if key in (ID, NAME) or key.startswith(FIELD))
        return {key: standing for key in typed if len(standing := self.standing(key)) > 1}

    def changed_to(self, values: Mapping[str, str], uid: int, settle: bool = False) -> Self:
        """With `settle`, a disputed value is chosen anew although it is the one shown."""
        versions, shown, disputed = dict(self.versions), self.values(), self.disputed() if settle else {}
        for key in shown.keys() | values.keys():
            if values.get(key) != shown.get(key) or key in disputed:
                versions[key] = dict.fromkeys(earlier := sorted(versions.get(key, ())))
                if key in values:
                    versions[key][short_hash(json.dumps([uid, key, values[key], earlier]).encode())] = values[key]
        return type(self)(versions)

    def joined(self, other: "Lineage") -> Self:
        versions = {}
        for key in self.versions.keys() | other.versions.keys():
            ours, theirs = self.versions.get(key, {}), other.versions.get(key, {})
            versions[key] = theirs | ours | {name: None for name, value in theirs.items() if value is None}
        return type(self)(versions)


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def image_key(side: str, digest: bytes) -> str:
    return f"{IMAGE}{side}:{digest.hex()}"


def template_key(side: str, bits: bytes) -> str:
    return f"{TEMPLATE}{side}:{short_hash(bits)}"


def lineage_of(store: Store, subject: str) -> Lineage:
    """That of someone who was never changed is not stored, since every station derives the same."""
    stored = store.file.query("SELECT versions FROM lineages WHERE subject = ?", subject)
    lineage = Lineage(msgspec.json.decode(stored[0][0], type=_Versions) if stored else {})
    return lineage.changed_to(*_stored_values(store, subject))


def was_ever_changed(store: Store, subject: str) -> bool:
    return bool(store.file.query("SELECT 1 FROM lineages WHERE subject = ?", subject))


def keep_lineage(store: Store, subject: str, lineage: Lineage) -> None:
    with store.file.writing() as db:
        db.execute("REPLACE INTO lineages VALUES (?, ?)", (subject, json.dumps(lineage.versions, sort_keys=True)))


@contextmanager
def editing(store: Store, subject: str) -> Iterator[None]:
    """Goes around every change to a stored person, so that other stations learn what it replaced."""
    with store.file.writing():
        before, uid = lineage_of(store, subject), store.people.uid_of(subject)
        yield
        subject = store.people.with_uid(uid) or subject
        keep_lineage(store, subject, before.changed_to(*_stored_values(store, subject)))


def _stored_values(store: Store, subject: str) -> tuple[dict[str, str], int]:
    with store.file.reading() as db:

        def rows(sql: str) -> list[Any]:
            return db.execute(sql, (subject,)).fetchall()

        ((uid, known_as, name, at, operator, *consent),) = rows(
            f"""SELECT uid, coalesce(claimed, id), name, enrolled_at, operator, {CONSENT_COLUMNS}
                FROM subjects WHERE id = ?"""
        )
        values = {ID: known_as, NAME: name, ENROLLED: json.dumps([at, operator])}
        values[CONSENT] = json.dumps(consent) if any(consent) else ""
        for prefix, sql in (
            (FIELD, "SELECT name, value FROM fields WHERE subject = ?"),
            (MISSING, "SELECT side, reason FROM missing_eyes WHERE subject = ?"),
            (EYE, "SELECT side, enrolled_at FROM eyes WHERE subject = ?"),
        ):
            values |= {prefix + key: value for key, value in rows(sql)}
        images = rows(f"SELECT side, digest, {IMAGE_COLUMNS} FROM eyes JOIN samples ON eye = eyes.id WHERE subject = ?")
        values |= {image_key(side, digest): json.dumps(facts) for side, digest, *facts in images}
        values |= {template_key(side, bits): algorithm for side, algorithm, bits in rows(BARE_TEMPLATES)}
    return {key: value for key, value in values.items() if value}, uid
