"""Searching a gallery, for callers that decide over several frames and then log once."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from irisdesk.core.clock import now
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text
from irisdesk.gallery import Action, Candidate, Identification
from irisdesk.gallery.events import Tally
from irisdesk.gallery.pairing import Shortlist, shortlists
from irisdesk.gallery.scores import MatchHistory, Scores, gallery_scores, match_history
from irisdesk.gallery.searching import search, search_among, search_both
from irisdesk.gallery.templates import StoredTemplate
from irisdesk.recognition import Risk, Template
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service.actor import Acting
from irisdesk.service.roles import Right


class Matcher(Acting):
    """`Gallery.matcher`."""

    @property
    def size(self) -> int:
        """How many eyes are enrolled."""
        return len(self._store.templates)

    def load_index(self, progress: Progress = silent) -> None:
        """Otherwise the first search of a large gallery does."""
        self._store.templates.load_index(progress)

    @contextmanager
    def unchanging(self) -> Iterator[None]:
        """Within the block nobody is enrolled or erased, so a match's record can still be read."""
        with self._store.file.reading():
            yield

    def search(self, probe: Template | None, risk: Risk) -> Identification:
        return self._unless_held(search(self._store.templates, probe, risk))

    def search_both(self, probes: Mapping[Eye, Template], risk: Risk) -> Identification:
        return self._unless_held(search_both(self._store.templates, probes, risk))

    def claim(self, probe: Template | None, subject: str, risk: Risk, eye: Eye = Eye.UNKNOWN) -> Identification:
        """Against one person's eyes, or the one named."""
        with self._store.file.reading():
            if (person := self._store.people.get(subject)).held:
                raise InputError(f"{self._store.file.path}: {person.id} is held for review; a supervisor decides first")
            stored = self._store.templates.of(person.id)
        wanted = [one for one in stored if Eye.UNKNOWN in (eye, one.eye) or one.eye is eye]
        if not wanted:
            raise InputError(f"{self._store.file.path}: {subject} has no {eye} eye enrolled")
        return search_among(probe, wanted, replace(risk, gallery_size=1))

    def template_of(self, candidate: Candidate) -> Template | None:
        stored = self._store.templates.of(candidate.subject)
        return next((one.template for one in stored if one.eye is candidate.eye), None)

    def templates(self) -> list[StoredTemplate]:
        """All of them, oldest first."""
        return self._store.templates.newest(-1)[::-1]

    def likely_duplicates(self, progress: Progress = silent) -> Iterator[Shortlist]:
        """The pairs of eyes that are worth a full comparison, in batches."""
        return shortlists(self._store.templates, progress)

    def scores(self) -> Scores:
        return gallery_scores(self._store)

    def history(self) -> MatchHistory:
        return match_history(self._store)

    def record(
        self,
        found: Identification,
        *,
        claimed: str = "",
        override: str = "",
        measures: Mapping[str, float] | None = None,
        **codes: str | None,
    ) -> None:
        """Log a decision, and add a match to that eye's history. `override` is why a doubtful eye was trusted."""
        with self._change(Right.ENROL) as change:
            # The match may be of someone who has been erased since the search.
            matched = [one.subject for one in found.matches if self._store.people.find(one.subject)]
            if reason := checked_text(override, "reason"):
                self._require(Right.OVERRIDE)
                about = tuple(matched) if len(matched) == 1 else ()
                notes = {"reason": reason} if len(matched) == len(found.matches) else None
                change.log(Action.OVERRIDE, found.subject or claimed, notes, about, check="liveness")
            change.log(
                Action.VERIFY if claimed else Action.IDENTIFY,
                found.subject or claimed,
                None,
                None,
                outcome=found.outcome,
                matches=matched if found.ambiguous or found.held else None,
                **codes,
            )
            if found.match:
                change.db.execute(
                    "INSERT INTO matches SELECT id, ?, ?, ? FROM eyes WHERE subject = ? AND side = ?",
                    (now(), found.distance, json.dumps(dict(measures or {})), found.subject, found.eye),
                )

    def count(self, *events: Tally) -> None:
        with self._change(Right.ENROL) as change:
            sql = "INSERT INTO counters VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1"
            change.db.executemany(sql, zip(events))

    def _unless_held(self, found: Identification) -> Identification:
        person = found.match and self._store.people.find(found.match.subject)
        return replace(found, held=True) if person and person.held else found
