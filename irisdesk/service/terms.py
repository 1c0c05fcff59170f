"""What a site promises the people whom it enrols: the text that they agree to, and how long they are kept."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from irisdesk.core.errors import InputError
from irisdesk.enrolment.saving import keep_consent_text
from irisdesk.gallery import Action, Subject
from irisdesk.gallery.consent_texts import ConsentText, checked_consent_text
from irisdesk.service.actor import Acting
from irisdesk.service.roles import Right
from irisdesk.service.site import CONSENT_VERSION, RETENTION_DAYS, Site

MOST_RETENTION_DAYS = 36_500
# A re-enrolment takes consent again, and so starts the period again.
_KEPT_SINCE = "max(date(enrolled_at), coalesce(date(consent_at), ''))"


class DuePerson(NamedTuple):
    subject: str
    name: str
    kept_since: date
    due_on: date


@dataclass(frozen=True)
class Receipt:
    """What a person takes home. It holds no image, and none of the list's fields."""

    person: Subject
    consent_text: ConsentText | None
    due_on: date | None
    station: str


class Terms(Acting):
    """`Gallery.terms`. Each station sets its own. The texts that people agreed to travel with them."""

    @property
    def consent_text(self) -> ConsentText | None:
        """The one in force, if the site has one."""
        return self.text_of(self._store.site.get(CONSENT_VERSION) or "")

    def text_of(self, version: str) -> ConsentText | None:
        """The text with a `Consent.version`."""
        rows = self._store.file.query("SELECT version, text, at FROM consent_texts WHERE version = ?", version)
        return ConsentText(*rows[0]) if rows else None

    def consent_texts(self) -> list[tuple[ConsentText, int]]:
        """Every text that there has been, oldest first, with how many stored people agreed to it."""
        query = self._store.file.query
        agreed = dict(query("SELECT consent_version, count(*) FROM subjects GROUP BY 1"))
        rows = query("SELECT version, text, at FROM consent_texts ORDER BY at")
        return [(ConsentText(*row), agreed.get(row[0], 0)) for row in rows]

    def set_consent_text(self, text: str) -> ConsentText | None:
        """Put a text in force, or none with an empty one. Earlier texts are kept, for those who agreed to them."""
        text = checked_consent_text(text)
        with self._change(Right.MANAGE) as change:
            Site(self._store, self._actor).set(CONSENT_VERSION, keep_consent_text(change, text) if text else None)
        return self.consent_text

    @property
    def retention_days(self) -> int | None:
        """How long people are to be kept, if the site has said."""
        days: int | None = self._store.site.get(RETENTION_DAYS)
        return days

    def set_retention_days(self, days: int | None) -> None:
        """Nothing is ever erased because of it. It only decides who is `due`."""
        if days is not None and not 1 <= days <= MOST_RETENTION_DAYS:
            raise InputError(f"a retention period is 1 to {MOST_RETENTION_DAYS:,} days, and not {days}")
        Site(self._store, self._actor).set(RETENTION_DAYS, days)

    def due(self, on: date | None = None) -> list[DuePerson]:
        """Those whose retention period has ended by this day, or by today, longest overdue first."""
        if (days := self.retention_days) is None:
            return []
        period, today = timedelta(days), on or datetime.now(UTC).date()
        rows = self._store.file.query(
            f"""SELECT id, name, {_KEPT_SINCE} AS since FROM subjects
                WHERE julianday(since) + ? <= julianday(?) ORDER BY since, id""",
            days,
            today.isoformat(),
        )
        kept = ((subject, name, date.fromisoformat(since)) for subject, name, since in rows)
        return [DuePerson(subject, name, since, since + period) for subject, name, since in kept]

    def receipt(self, subject: str) -> Receipt:
        """It is logged, since it takes a name out of the gallery."""
        with self._change(Right.ENROL) as change:
            person, days = self._store.people.get(subject), self.retention_days
            sql = f"SELECT date({_KEPT_SINCE}, ?) FROM subjects WHERE id = ?"
            ((due_on,),) = self._store.file.query(sql, f"+{days or 0} days", person.id)
            change.log(Action.RECEIPT, person.id)
            text, station = self.text_of(person.consent.version), self._store.site.station_name
        return Receipt(person, text, date.fromisoformat(due_on) if days and due_on else None, station)
