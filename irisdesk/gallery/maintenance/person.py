"""One whole person as a value, which can be read from any gallery or bundle, joined with another, and written."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.gallery import lineage as keys
from irisdesk.gallery.lineage import Lineage, keep_lineage, lineage_of, was_ever_changed
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM, Risk, Template, compare_many, fuse

_NO_CONSENT = json.dumps([None, None, "", "", ""])
_Match = tuple[str, str, float, str]  # side, time, distance and measures


class Capture(NamedTuple):
    """An image with its template, or a template alone."""

    side: Eye
    algorithm: str
    template: bytes  # empty if it could not be re-encoded
    whole_eye: bytes = b""  # the template of all that eye's images
    digest: bytes = b""
    score: float = 0
    x: float = 0
    y: float = 0
    png: bytes = b""

    @property
    def key(self) -> str:
        return keys.image_key(self.side, self.digest) if self.digest else keys.template_key(self.side, self.template)


@dataclass(frozen=True)
class EyeGroup:
    """Captures of one side that a chain of matches joins, best first."""

    captures: tuple[Capture, ...]

    @property
    def side(self) -> Eye:
        return self.captures[0].side

    @cached_property
    def templates(self) -> list[Template]:
        return [
            Template.from_bytes(one.template) for one in self.captures if one.template and one.algorithm == ALGORITHM
        ]

    @cached_property
    def template(self) -> Template | None:
        return fuse(self.templates) if self.templates else None

    def matches(self, other: "EyeGroup") -> bool:
        return any(result.match for probe in other.templates for result in compare_many(self.templates, probe, Risk()))


@dataclass(frozen=True)
class Person:
    uids: frozenset[int]
    lineage: Lineage
    captures: Mapping[str, Capture]  # by their keys in the lineage
    matches: frozenset[_Match] = frozenset()
    was_changed: bool = True  # since they were enrolled; otherwise their lineage need not be stored

    @classmethod
    def read(cls, store: Store, subject: str) -> Self:
        with store.file.reading():
            images = store.file.query(
                """SELECT side, algorithm, template, bits, digest, score, iris_x, iris_y, image FROM eyes
                   JOIN templates ON templates.eye = eyes.id JOIN samples ON samples.eye = eyes.id WHERE subject = ?""",
                subject,
            )
            rows = [*images, *store.file.query(keys.BARE_TEMPLATES, subject)]
            captures = {one.key: one for one in (Capture(Eye(side), *rest) for side, *rest in rows)}
            uids, lineage = store.people.uids_of(subject), lineage_of(store, subject)
            return cls(uids, lineage, captures, _matches(store, subject), was_ever_changed(store, subject))

    @property
    def uid(self) -> int:
        return min(self.uids)

    @cached_property
    def values(self) -> dict[str, str]:
        return self.lineage.values()

    @property
    def id(self) -> str:
        return self.values[keys.ID]

    @cached_property
    def groups(self) -> list[EyeGroup]:
        """One for each side, unless the record mixes people. Every station finds the same, in the same order."""
        groups: list[EyeGroup] = []
        for capture in sorted(self.captures.values(), key=_best_first):
            new, rivals = EyeGroup((capture,)), [one for one in groups if one.side is capture.side]
            joined = [one for one in rivals if not (new.templates and one.templates) or one.matches(new)]
            members = [capture, *(member for one in joined for member in one.captures)]
            groups = [*(one for one in groups if one not in joined), EyeGroup(tuple(sorted(members, key=_best_first)))]
        return sorted(groups, key=lambda group: _best_first(group.captures[0]))

    @property
    def is_mixed(self) -> bool:
        return len(self.groups) > min(len({group.side for group in self.groups}), 2)

    def joined(self, other: "Person") -> "Person":
        captures, matches = {**other.captures, **self.captures}, self.matches | other.matches
        was_changed = self.was_changed or other.was_changed or self.lineage != other.lineage
        lineage = self.lineage.joined(other.lineage)
        return Person(self.uids | other.uids, lineage, captures, matches, was_changed)._pruned()

    def changed_to(self, values: Mapping[str, str], captures: Iterable[Capture] = (), settle: bool = False) -> "Person":
        lineage, added = self.lineage.changed_to(values, self.uid, settle), {one.key: one for one in captures}
        return Person(self.uids, lineage, {**self.captures, **added}, self.matches)._pruned()

    def _pruned(self) -> "Person":
        """Without what belonged to captures that are struck out."""
        captures = {key: one for key, one in self.captures.items() if key in self.values}
        sides = {one.side for one in captures.values()}
        return replace(self, captures=captures, matches=frozenset(one for one in self.matches if one[0] in sides))


def write(store: Store, person: Person, replacing: Sequence[str], received: bool) -> str:
    """Stores them in place of these records, and returns the ID that they have here for now.

    Their own ID may be marked, until `naming.allot` finds that nobody else has it.
    """
    values = person.values
    with store.file.writing() as db:
        subject = _claim_id(store, person, replacing, received)
        consent, provenance = json.loads(values.get(keys.CONSENT, _NO_CONSENT)), json.loads(values[keys.ENROLLED])
        db.execute(
            f"""UPDATE subjects SET (uid, name, enrolled_at, operator, {keys.CONSENT_COLUMNS}) = (?,?,?,?,?,?,?,?,?)
                WHERE id = ?""",
            (person.uid, values.get(keys.NAME, ""), *provenance, *consent, subject),
        )
        db.executemany("REPLACE INTO merged_uids VALUES (?, ?)", [(uid, subject) for uid in person.uids - {person.uid}])
        sides = {one.side for one in person.captures.values()}
        missing = {side: why for side, why in _under(keys.MISSING, values).items() if side not in sides}
        for table, rows in (("fields", _under(keys.FIELD, values)), ("missing_eyes", missing)):
            db.execute(f"DELETE FROM {table} WHERE subject = ?", (subject,))
            db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", [(subject, *row) for row in rows.items()])
        for side in Eye:
            _write_eye(store, subject, side, person)
        db.executemany(
            "INSERT INTO matches SELECT id, ?3, ?4, ?5 FROM eyes WHERE subject = ?1 AND side = ?2",
            [(subject, *one) for one in sorted(person.matches - _matches(store, subject), key=lambda one: one[1:])],
        )
        if person.was_changed:
            keep_lineage(store, subject, person.lineage)
        store.cases.unite(person.uids)
    return subject


def _best_first(capture: Capture) -> tuple[Any, ...]:
    return capture.side, -capture.score, capture.key


def _under(prefix: str, values: Mapping[str, str]) -> dict[str, str]:
    return {key.removeprefix(prefix): value for key, value in values.items() if key.startswith(prefix)}


def _matches(store: Store, subject: str) -> frozenset[_Match]:
    sql = "SELECT side, at, distance, measures FROM eyes JOIN matches ON eye = eyes.id WHERE subject = ?"
    return frozenset(store.file.query(sql, subject))


def _claim_id(store: Store, person: Person, replacing: Sequence[str], received: bool) -> str:
    marked = naming.marked(person.id, person.uid)
    with store.file.writing() as db:
        if not replacing:
            subject = marked if store.people.find(person.id) or store.people.erased_at(person.id) else person.id
            db.execute(
                """INSERT INTO subjects (id, claimed, received, name, operator, enrolled_at, consent_note)
                   VALUES (?1, nullif(?2, ?1), ?3, '', '', '', '')""",
                (subject, person.id, received),
            )
            return subject
        known = [store.people.get(subject) for subject in replacing]
        owners = [one for one in known if subject_key(one.own_id) == subject_key(person.id)]
        # An ID that was given at this station stays this station's.
        received = received and all(naming.was_received(store, one.id) for one in owners)
        kept = min(owners or known, key=lambda one: bool(one.claimed))
        for other in known:
            if other is not kept:
                naming.hand_over(store, other.id, kept.id)
                db.execute("DELETE FROM subjects WHERE id = ?", (other.id,))
        db.execute("UPDATE subjects SET received = ? WHERE id = ?", (received, kept.id))
        if kept.own_id == person.id:
            return kept.id
        naming.move(store, kept.id, marked, claimed=person.id)
        return marked


def _write_eye(store: Store, subject: str, side: Eye, person: Person) -> None:
    captures = sorted((one for one in person.captures.values() if one.side is side), key=_best_first)
    with store.file.writing() as db:
        if not captures:
            db.execute("DELETE FROM eyes WHERE subject = ? AND side = ?", (subject, side))
            return
        enrolled_at = person.values.get(keys.EYE + side) or json.loads(person.values[keys.ENROLLED])[0]
        ((eye,),) = db.execute(
            "INSERT INTO eyes VALUES (NULL, ?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET enrolled_at = ?3 RETURNING id",
            (subject, side, enrolled_at, ALGORITHM),
        ).fetchall()
        images, bare = [one for one in captures if one.digest], [one for one in captures if not one.digest]
        stored = {digest for (digest,) in db.execute("SELECT digest FROM samples WHERE eye = ?", (eye,))}
        gone = stored - {one.digest for one in images}
        db.executemany("DELETE FROM samples WHERE eye = ? AND digest = ?", [(eye, digest) for digest in gone])
        for one in images:
            facts = json.loads(person.values[one.key])
            template = one.template if one.algorithm == ALGORITHM else b""
            db.execute(
                f"""INSERT INTO samples (eye, digest, {keys.IMAGE_COLUMNS}, score, iris_x, iris_y, template, image)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
                    ON CONFLICT DO UPDATE SET ({keys.IMAGE_COLUMNS}) = (?3, ?4, ?5, ?6, ?7, ?8, ?9)""",
                (eye, one.digest, *facts, one.score, one.x, one.y, template, one.png),
            )
        spare = bare if images else bare[1:]
        db.execute("DELETE FROM spare_templates WHERE eye = ?", (eye,))
        db.executemany("INSERT INTO spare_templates VALUES (?, ?)", [(eye, one.template) for one in spare])
        if images and not gone and len(stored) == len(images):
            return
        if any(one.template and one.algorithm == ALGORITHM for one in images):
            store.templates.fuse_samples(eye)
        else:
            first = (images or bare)[0]
            store.templates.put([(eye, Template.from_bytes(first.whole_eye or first.template))])
            db.execute("UPDATE eyes SET algorithm = ? WHERE id = ?", (first.algorithm, eye))
