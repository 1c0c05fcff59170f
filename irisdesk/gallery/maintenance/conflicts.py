"""Stores a person who was changed elsewhere or by a supervisor, and finds what now needs a decision."""

import json
from collections.abc import Sequence

from irisdesk.gallery.cases import CaseKind, CaseRow
from irisdesk.gallery.events import Action
from irisdesk.gallery.lineage import Lineage, short_hash
from irisdesk.gallery.log import Change
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.maintenance.person import Person, write
from irisdesk.gallery.searching import enrolled_as, enrolled_remounted
from irisdesk.gallery.store import Store


def settle(store: Store, change: Change, person: Person, replacing: Sequence[str], received: bool) -> int:
    """Returns their uid. Call `naming.renew_holds` before the transaction ends."""
    former = [store.people.get(subject) for subject in replacing]
    subject = write(store, person, replacing, received)
    if twin := _enrolled_twice(store, subject, person):
        change.log(Action.MERGE, person.id, shown_by="same_id_and_eyes")
        uid = settle(store, change, person.joined(Person.read(store, twin)), [twin, subject], received)
    else:
        uid = person.uid
        look_for_conflicts(store, subject, person)
        naming.allot(store, person.id)
    for claimed in {one.own_id for one in former} - {person.id}:
        naming.allot(store, claimed)
    return uid


def details_case(uid: int, lineage: Lineage) -> CaseRow | None:
    disputed = {key: sorted(lineage.versions[key]) for key in lineage.disputed()}
    return (
        CaseRow.about(CaseKind.DETAILS_DIFFER, [uid], short_hash(json.dumps(disputed).encode())) if disputed else None
    )


def _enrolled_twice(store: Store, subject: str, person: Person) -> str | None:
    """Another record that has the same ID and the same eyes. Only that is ever merged unasked."""
    for rival, uid, *_ in naming.claimants(store, person.id):
        if rival != subject and not store.cases.is_decided(CaseRow.about(CaseKind.DUPLICATE, (uid, person.uid))):
            if naming.may_be_erased(store, person.id, uid) != naming.may_be_erased(store, person.id, person.uid):
                continue  # one has consented anew, and an erasure of the other must not take that with it
            other = Person.read(store, rival)
            shares_an_eye = any(a.side is b.side and a.matches(b) for a in person.groups for b in other.groups)
            if shares_an_eye and not person.joined(other).is_mixed:
                return rival
    return None


def look_for_conflicts(store: Store, subject: str, person: Person) -> None:
    found = {
        candidate.subject
        for group in person.groups
        if (probe := group.template)
        for search in (enrolled_as, enrolled_remounted)
        for candidate in search(probe, store.templates)
    }
    cases = [CaseRow.about(CaseKind.DUPLICATE, (person.uid, store.people.uid_of(one))) for one in found - {subject}]
    if person.is_mixed:
        matter = short_hash(" ".join(group.captures[0].key for group in person.groups).encode())
        cases.append(CaseRow.about(CaseKind.MIXED_EYES, [person.uid], matter))
    if case := details_case(person.uid, person.lineage):
        cases.append(case)
    store.cases.derive(person.uid, (CaseKind.DUPLICATE, CaseKind.MIXED_EYES, CaseKind.DETAILS_DIFFER), cases)
