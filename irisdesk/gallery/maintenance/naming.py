"""Which record has which ID here.

Two stations can give one ID to two people, or enrol an ID that another has erased. A record that comes from elsewhere
then bears a marked ID until a supervisor decides, so nobody is ever taken for the other. It depends only on what this
station now knows, and not on the order in which it learnt it.
"""

from contextlib import suppress
from itertools import combinations

from irisdesk.core.errors import GalleryError
from irisdesk.core.subjects import MAX_TEXT
from irisdesk.gallery.cases import CaseKind, CaseRow
from irisdesk.gallery.store import Store

_MARK_LENGTH = 8
# Erasing a duplicate leaves its ID free, since it may be that of someone who is still to come.
_WITHDRAWN = "FROM erased_uids WHERE id = ? AND NOT as_duplicate"
_HOLDING = CaseKind.MIXED_EYES, CaseKind.ERASED_EYES, CaseKind.DUPLICATE, CaseKind.SHARED_ID, CaseKind.ERASED_ID


def marked(claimed: str, uid: int) -> str:
    return f"{claimed[: MAX_TEXT - _MARK_LENGTH].rstrip()} #{uid & 0xFFFFFF:06x}"


def was_received(store: Store, subject: str) -> bool:
    return bool(store.file.query("SELECT received FROM subjects WHERE id = ?", subject)[0][0])


def claimants(store: Store, claimed: str) -> list[tuple[str, int, str, bool]]:
    """Each one's ID here, uid and own spelling of the ID, and whether they were received."""
    sql = "SELECT id, uid, coalesce(claimed, id), received FROM subjects WHERE {}"
    return store.file.query(f"{sql.format('id = ?1 AND claimed IS NULL')} UNION {sql.format('claimed = ?1')}", claimed)


def may_be_erased(store: Store, claimed: str, uid: int) -> bool:
    """Whether someone was erased under their ID, and nobody has said that it does not apply to this record."""
    erased = store.file.query(f"SELECT uid {_WITHDRAWN}", claimed)
    return not all(store.cases.is_decided(CaseRow.about(CaseKind.ERASED_ID, (uid, other))) for (other,) in erased)


def allot(store: Store, claimed: str) -> None:
    """Gives an ID to the one record that may have it, and opens cases about the rest."""
    with store.file.writing() as db:
        rivals, erased = (
            claimants(store, claimed),
            store.file.query(f"SELECT uid {_WITHDRAWN}", claimed),
        )
        uids = [uid for _, uid, *_ in rivals]
        cases = [CaseRow.about(CaseKind.SHARED_ID, pair) for pair in combinations(uids, 2)]
        cases += [CaseRow.about(CaseKind.ERASED_ID, (uid, other)) for uid in uids for (other,) in erased]
        disputed = {uid for case in cases if not store.cases.is_decided(case) for uid in case.uids}
        for uid in uids:
            own = [case for case in cases if uid in case.uids]
            store.cases.derive(uid, (CaseKind.SHARED_ID, CaseKind.ERASED_ID), own)
        local = [uid for _, uid, _, received in rivals if not received]
        holder = min(local or set(uids) - disputed, default=None)
        for subject, uid, spelling, _ in sorted(rivals, key=lambda rival: rival[1] == holder):
            move(store, subject, *((spelling, None) if uid == holder else (marked(spelling, uid), spelling)))
        db.execute("DELETE FROM erased WHERE id = ?", (claimed,))
        if holder is None and erased:
            db.execute(f"INSERT INTO erased SELECT id, max(at) {_WITHDRAWN}", (claimed,))


def allot_all(store: Store) -> None:
    """After decisions or erasures were learnt of in bulk."""
    sql = """SELECT claimed FROM subjects WHERE claimed IS NOT NULL UNION SELECT id FROM erased_uids
             WHERE NOT as_duplicate AND (id IN (SELECT id FROM subjects) OR id NOT IN (SELECT id FROM erased))"""
    for (claimed,) in store.file.query(sql):
        allot(store, claimed)
    renew_holds(store)


def renew_holds(store: Store) -> None:
    """A station's own people go on being recognised in a conflict, unless their record itself is mixed."""
    with store.file.writing() as db:
        db.execute("UPDATE subjects SET held = 0 WHERE held")
        db.execute(
            """WITH holding AS (SELECT * FROM cases WHERE decision IS NULL
                                AND (kind = ?2 OR derived AND kind IN (?1, ?3, ?4, ?5)))
               UPDATE subjects SET held = 1 WHERE uid IN (SELECT first FROM holding UNION SELECT second FROM holding)
               AND (received OR uid IN (SELECT first FROM holding WHERE kind = ?1))""",
            _HOLDING,
        )


def move(store: Store, old: str, new: str, claimed: str | None) -> None:
    with store.file.writing() as db:
        if old != new:
            # By way of a third, since a change of case alone would not reach the rows that refer to it.
            db.execute("UPDATE subjects SET id = '' WHERE id = ?", (old,))
            db.execute("UPDATE subjects SET id = ? WHERE id = ''", (new,))
            hand_over(store, old, new)
        db.execute("UPDATE subjects SET claimed = ? WHERE id = ?", (claimed, new))


def hand_over(store: Store, old: str, new: str) -> None:
    """Notes and recorded frames follow, so that they are erased with this person, and not with the ID's next owner."""
    with store.file.writing() as db:
        for column in ("subject", "other"):
            db.execute(f"UPDATE notes SET {column} = ? WHERE {column} = ?", (new, old))
        for path in store.recordings.survey().present:
            if store.recordings.is_anothers(path):
                continue
            # Erasing stops at a recording that will not open, and finds frames by their eyes too.
            with suppress(GalleryError), store.recordings.open(path) as recording:
                recording.relabel(old, new)
