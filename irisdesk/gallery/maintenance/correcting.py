"""A supervisor's changes to who is who: correcting an ID, merging two records, and splitting one."""

import json
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

from irisdesk.core.clock import now
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.core.subjects import has_hidden_characters, is_mangled, subject_key
from irisdesk.gallery import lineage as keys
from irisdesk.gallery.events import Action
from irisdesk.gallery.lineage import Lineage
from irisdesk.gallery.log import Change
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.maintenance.conflicts import settle
from irisdesk.gallery.maintenance.erasing import is_erased
from irisdesk.gallery.maintenance.person import Person
from irisdesk.gallery.roster import RosterDirectory
from irisdesk.gallery.store import Store


class CorrectionFault(Code):
    UNFIT_ID = "unfit_id", "{subject} cannot be an ID; type it again"
    ID_TAKEN = "id_taken", "the ID {subject} is taken"
    ID_ERASED = "id_erased", "{subject} was erased on {date}, and comes back only with new consent"
    EYES_DIFFER = (
        "eyes_differ",
        "{kept} and {absorbed} are not merged, since that would put eyes that do not match under one side; "
        "if one was taken with the camera mirrored or turned, erase it",
    )
    SOME_EYES = "some_eyes", "choose some, but not all, of the eyes that {subject} holds"
    SAME_ID = "same_id", "give the person another ID"
    NO_CHANGE = "no_change", "give a new ID, name or field"


def correct(
    store: Store, change: Change, subject: str, details: Mapping[str, str], consented_anew: bool = False
) -> str:
    """`details` are by their keys in the lineage; an empty one is removed. It also settles those in dispute."""
    person = Person.read(store, subject)
    new_id = details.get(keys.ID, person.id)
    moves = subject_key(new_id) != subject_key(person.id)
    if moves:
        _require_free(store, change, new_id, person.uid, consented_anew)
        details = {**_as_listed(store, person, new_id), **details}
    changed = person.changed_to({key: text for key, text in {**person.values, **details}.items() if text}, settle=True)
    uid = settle(store, change, changed, [subject], received=not moves)
    naming.renew_holds(store)
    stored_as = store.people.with_uid(uid) or subject
    differing = {key for key in details if changed.values.get(key) != person.values.get(key)}
    if keys.ID in differing:
        change.log(Action.CORRECT_ID, stored_as, was=subject)
    if keys.NAME in differing:
        change.log(Action.RENAME, stored_as)
    if fields := sum(key.startswith(keys.FIELD) for key in differing):
        change.log(Action.FIELDS_CHANGED, stored_as, fields=fields)
    return stored_as


def merge(store: Store, change: Change, kept: str, absorbed: str) -> str:
    """The kept record's ID, name, consent and fields stand, and the other's fill in what it lacks."""
    first, second = Person.read(store, kept), Person.read(store, absorbed)
    joined = first.joined(_with_sides_of(first, second))
    if joined.is_mixed:
        raise InputError(CorrectionFault.EYES_DIFFER.about(kept=kept, absorbed=absorbed))
    values = joined.values | first.values
    if store.people.get(absorbed).consent.given and not store.people.get(kept).consent.given:  # it has only a note
        values[keys.CONSENT] = second.values[keys.CONSENT]
    uid = settle(store, change, joined.changed_to(values, settle=True), [kept, absorbed], received=True)
    naming.renew_holds(store)
    stored_as = store.people.with_uid(uid) or kept
    change.log(Action.MERGE, stored_as, absorbed=absorbed)
    return stored_as


def split(store: Store, change: Change, subject: str, groups: Collection[int], new_id: str, name: str) -> None:
    """Moves some of `Person.groups` to a new person. The consent and fields stay, since nothing says whose they are."""
    person = Person.read(store, subject)
    moving = [group for number, group in enumerate(person.groups) if number in groups]
    if len(moving) != len(set(groups)) or not 0 < len(moving) < len(person.groups):
        raise InputError(CorrectionFault.SOME_EYES.about(subject=subject))
    captures = {capture.key: capture for group in moving for capture in group.captures}
    values = {key: person.values[key] for key in captures}
    values |= {keys.EYE + one.side: person.values.get(keys.EYE + one.side, now()) for one in moving}
    values |= {keys.ID: new_id, keys.ENROLLED: json.dumps([now(), change.operator])} | (
        {keys.NAME: name} if name else {}
    )
    uid = secrets.randbits(63)
    _require_free(store, change, new_id, uid, consented_anew=False)
    rest = person.changed_to({key: value for key, value in person.values.items() if key not in captures})
    marks = Lineage({f"{keys.SPLIT_OFF}{uid}:{key}": {} for key in captures})
    settle(store, change, replace(rest, lineage=rest.lineage.joined(marks)), [subject], received=True)
    settle(store, change, Person(frozenset([uid]), Lineage({}).changed_to(values, uid), captures), [], received=False)
    naming.renew_holds(store)
    change.log(Action.SPLIT, new_id, taken_from=subject, eyes=[group.side for group in moving])


def split_off_and_erased(store: Store) -> dict[int, set[str]]:
    """By uid, the captures that a record once held, and that were found to be those of someone since erased."""
    found: dict[int, set[str]] = defaultdict(set)
    sql = "SELECT uid, key FROM lineages JOIN subjects ON subjects.id = subject, json_each(versions) WHERE key GLOB ?"
    for uid, mark in store.file.query(sql, f"{keys.SPLIT_OFF}*"):
        _, new_uid, capture = mark.split(":", 2)
        if is_erased(store, [int(new_uid)]):
            found[uid].add(capture)
    return found


def take_out(store: Store, change: Change, captures: Mapping[int, Collection[str]]) -> None:
    for uid, gone in captures.items():
        if subject := store.people.with_uid(uid):
            person = Person.read(store, subject)
            rest = person.changed_to({key: value for key, value in person.values.items() if key not in gone})
            settle(store, change, rest, [subject], received=True)


def _as_listed(store: Store, person: Person, new_id: str) -> dict[str, str]:
    """The right row of the site's list stands, and what is left of the wrong one's goes."""
    wrong, right = (
        {keys.NAME: row.name, **{keys.FIELD + name: value for name, value in row.fields.items()}} if row else {}
        for row in map(RosterDirectory(store.file).find, (person.id, new_id))
    )
    from_the_wrong_row = {key: "" for key, value in wrong.items() if person.values.get(key) == value}
    return from_the_wrong_row | {key: value for key, value in right.items() if value} if right else {}


def _require_free(store: Store, change: Change, subject: str, uid: int, consented_anew: bool) -> None:
    if is_mangled(subject) or has_hidden_characters(subject):
        raise InputError(CorrectionFault.UNFIT_ID.about(subject=subject))
    if store.people.find(subject) or store.people.claiming(subject):
        raise InputError(CorrectionFault.ID_TAKEN.about(subject=subject))
    if erased_at := store.people.erased_at(subject):
        if not consented_anew:
            raise InputError(CorrectionFault.ID_ERASED.about(subject=subject, date=erased_at[:10]))
        change.log(Action.CONSENTED_ANEW, subject)
        store.cases.clear_of_erasures(subject, uid, change.operator)


def _with_sides_of(model: Person, person: Person) -> Person:
    """An operator may have swapped the sides, or left them out. The eyes that match show it."""
    sides = {own.side: other.side for own in person.groups for other in model.groups if own.matches(other)}
    for old, new in list(sides.items()):
        if Eye.UNKNOWN not in (old, new):
            sides.setdefault(old.opposite, new.opposite)
    moved = {key: one._replace(side=sides.get(one.side, one.side)) for key, one in person.captures.items()}
    renamed = {key: one.key for key, one in moved.items()}
    renamed |= {prefix + old: prefix + new for prefix in (keys.EYE, keys.MISSING) for old, new in sides.items()}
    matches = frozenset((sides.get(Eye(one[0]), one[0]), *one[1:]) for one in person.matches)
    values = {renamed.get(key, key): value for key, value in person.values.items()}
    return replace(person, matches=matches).changed_to(values, moved.values())
