"""Putting people on the site's list, and taking them off it."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from irisdesk.core.messages import Code, Message
from irisdesk.core.subjects import subject_key
from irisdesk.enrolment.saving import rename
from irisdesk.formats.roster import RosterFile, RosterRow, RowFault
from irisdesk.gallery import Action
from irisdesk.gallery.lineage import editing
from irisdesk.gallery.log import Change, file_note
from irisdesk.gallery.roster import RosterDirectory, encode_fields
from irisdesk.gallery.store import Store
from irisdesk.service.actor import Acting, Actor
from irisdesk.service.roles import Right

_ENROLLED = """SELECT id, subjects.name,
                      (SELECT json_group_object(fields.name, value) FROM fields WHERE subject = subjects.id)
               FROM subjects JOIN roster USING (id) WHERE NOT held"""


class RowOutcome(Code):
    ADDED = "added", "added"
    UPDATED = "updated", "updated"
    UNCHANGED = "unchanged", "unchanged"
    REFUSED = "refused", "left out"


class Difference(Code):
    """Of someone who is on the list, and already enrolled."""

    NAME = "name_differs", "they are enrolled as {name}, so their record is left as it is"
    FIELDS = "fields_differ", "they are enrolled with another {fields}, which is kept"


class ImportedRow(NamedTuple):
    line: int
    subject: str
    outcome: RowOutcome
    reason: Message | None = None


class RosterImport(NamedTuple):
    rows: list[ImportedRow]
    removed: int  # from an earlier list that this one replaced

    @property
    def tally(self) -> Counter[RowOutcome]:
        return Counter(row.outcome for row in self.rows)


class Roster(RosterDirectory, Acting):
    """`Gallery.roster`: the people whom this station expects. It is true if it lists anybody."""

    def __init__(self, store: Store, actor: Actor) -> None:
        RosterDirectory.__init__(self, store.file)
        Acting.__init__(self, store, actor)

    def add(self, listed: RosterFile, *, replace: bool = False, update_enrolled: bool = False) -> RosterImport:
        """Put a file's people on the list, in one commit. An erased ID is left out.

        Those who are enrolled already gain the name and fields that they lack, unless their name is another.

        Args:
            listed: What `irisdesk.formats.roster.read_roster` returned.
            replace: Take everyone off the list whom this file does not name.
            update_enrolled: Also put the list's names and fields in place of those that enrolled people have.
        """
        with self._change(Right.MANAGE) as change:
            db = change.db
            erased = {subject_key(one): at for one, at in db.execute("SELECT id, at FROM erased")}
            before = {subject_key(row[0]): row for row in db.execute("SELECT id, name, fields FROM roster")}
            results, fit, changed = [], {}, []
            for row in listed.rows:
                key, stored = subject_key(row.subject), (row.subject, row.name, encode_fields(row.fields))
                earlier = before.pop(key, None)
                if fault := RowFault.ERASED.about(date=erased[key][:10]) if key in erased else row.fault:
                    results.append(ImportedRow(row.line, row.subject, RowOutcome.REFUSED, fault))
                    continue
                fit[key] = len(results), row
                outcome = RowOutcome.UNCHANGED if stored == earlier else RowOutcome.UPDATED
                results.append(ImportedRow(row.line, row.subject, outcome if earlier else RowOutcome.ADDED))
                if stored != earlier:
                    changed.append(stored)
            gone = [row[:1] for row in before.values()] if replace and fit else []
            db.executemany("DELETE FROM roster WHERE id = ?", gone)
            db.executemany("REPLACE INTO roster VALUES (?, ?, ?)", sorted(changed))
            for subject, name, fields in db.execute(_ENROLLED).fetchall():
                if found := fit.get(subject_key(subject)):
                    place, row = found
                    reason = self._bring_to(change, subject, name, json.loads(fields), row, update_enrolled)
                    results[place] = results[place]._replace(reason=reason)
            done = RosterImport(results, len(gone))
            counts = {outcome.value: count for outcome, count in done.tally.items()}
            change.log(Action.LIST_IMPORTED, "", file_note(listed.path), None, removed=len(gone) or None, **counts)
        return done

    def remove(self, subjects: Sequence[str] | None = None) -> int:
        """Take these people off the list, or else everyone, and say how many that was. Nobody enrolled is touched."""
        with self._change(Right.MANAGE) as change:
            if subjects is None:
                count = change.db.execute("DELETE FROM roster").rowcount
            else:
                count = change.db.executemany(
                    "DELETE FROM roster WHERE id = ?", zip(map(subject_key, subjects))
                ).rowcount
            if count > 0:
                change.log(Action.LIST_CUT, removed=count)
        return max(int(count), 0)

    def _bring_to(
        self, change: Change, subject: str, name: str, fields: dict[str, str], row: RosterRow, overwrite: bool
    ) -> Message | None:
        """Gives an enrolled person what the list says of them. Returns what is left different."""
        if not overwrite and name and row.name and name.casefold() != row.name.casefold():
            return Difference.NAME.about(name=name)  # the ID may have been mistyped, and these be someone else's
        new_name = (row.name or name) if overwrite else (name or row.name)
        differing = [title for title, value in row.fields.items() if fields.get(title, value) != value]
        taken = [title for title in row.fields if title not in fields] + (differing if overwrite else [])
        if taken or new_name != name:
            with editing(self._store, subject):
                rename(change, subject, new_name)
                values = [(subject, title, row.fields[title]) for title in taken]
                change.db.executemany("REPLACE INTO fields VALUES (?, ?, ?)", values)
            if taken:
                change.log(Action.FIELDS_CHANGED, subject)
        return Difference.FIELDS.about(fields=", ".join(differing)) if differing and not overwrite else None
