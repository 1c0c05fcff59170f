"""Enrolling whole people: one at a time, or a list of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Message
from irisdesk.enrolment import EnrolmentRequest, EnrolmentResult, Intent, Objection, Refusal, Review, rules, saving
from irisdesk.enrolment.lists import Applicant, Application, Statements, analyse_applicants
from irisdesk.gallery import Action
from irisdesk.gallery.events import AttemptOutcome
from irisdesk.gallery.roster import NO_EYES_NOTE
from irisdesk.gallery.store import Store
from irisdesk.quality import STATION, Policy
from irisdesk.recognition import fuse
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service.actor import Acting
from irisdesk.service.roles import Right

_IMAGES_A_COMMIT = 16  # they share one wait for the disk


class Enroller(Acting):
    """`Gallery.enroller`."""

    def objection_to(self, request: EnrolmentRequest) -> Message | None:
        """What stands against a person before any image is taken."""
        request = rules.checked(request)
        with self._store.file.reading():
            return rules.objection_to_person(self._store, request, self._store.people.find(request.subject))

    def review(self, request: EnrolmentRequest) -> Review:
        """What `submit` would do now."""
        with self._store.file.reading():
            return rules.review(self._store, request)

    def submit(self, request: EnrolmentRequest) -> Review:
        """Store the person unless an objection stands. No other writer gets in between the rules and the saving.

        Passing a check needs `Right.OVERRIDE`. Other exceptions are saved, and wait in the review queue if whoever
        acts may not decide cases.
        """
        with self._change(Right.ENROL) as change:
            review = rules.review(self._store, request)
            if review.passes_a_check or self._gives_an_eye_that_is_missing(review):
                self._require(Right.OVERRIDE)
            if _loses_a_name_or_an_eye(review):
                self._require(Right.CORRECT)
            saving.save(self._store, change, review, for_approval=not self._actor.may(self._store, Right.DECIDE))
        return review

    def log_attempt(
        self,
        outcome: AttemptOutcome,
        subject: str,
        *,
        seconds: float,
        retakes: int,
        exceptions: int = 0,
        missing: Mapping[Eye, str] | None = None,
    ) -> None:
        """For the day's report, when an enrolment at the camera ends in any way.

        Args:
            outcome: How it ended.
            subject: It is logged only if they are stored, since otherwise no erasure would account for it.
            seconds: From the start to the end.
            retakes: How often a capture was taken again.
            exceptions: How many eyes were saved with a poor image, or as missing.
            missing: Why neither eye can be enrolled. The reasons and the ID are kept as notes, until it is erased.
        """
        with self._change(Right.ENROL) as change:
            known = self._store.people.find(subject) if subject else None
            figures = {"seconds": round(seconds, 1), "retakes": retakes, "exceptions": exceptions}
            notes = {NO_EYES_NOTE: subject, **{str(side): why for side, why in missing.items()}} if missing else None
            change.log(Action.ATTEMPT, known.id if known else "", notes, (subject,), outcome=outcome, **figures)

    def log_given_up(self, objection: Objection) -> None:
        """An enrolment was cancelled because of whom it matched, or did not. Only the stored ID is logged."""
        if objection.other:
            with self._change(Right.ENROL) as change:
                action = Action.MISMATCH if objection.code is Refusal.MISMATCH else Action.DUPLICATE
                change.log(action, objection.other.subject)

    def enrol_list(
        self,
        applicants: Sequence[Applicant],
        statements: Statements,
        policy: Policy = STATION,
        progress: Progress = silent,
        dry_run: bool = False,
    ) -> Iterator[EnrolmentResult]:
        """A result for each row, in the list's order, and only once it is on the disk."""
        self._require(Right.ENROL)
        if policy != STATION:
            self._require(Right.CHANGE_LIMITS)
        if statements.override:  # before anyone is stored, and not half-way down the list
            self._require(Right.OVERRIDE)
        applications = analyse_applicants(applicants, statements, policy, progress)
        waiting: dict[int, EnrolmentResult] = {}
        given = 0
        with ExitStack() as closer:
            rehearsal = closer.enter_context(closing(Store.throwaway())) if dry_run else None
            for group in _in_commits(applications):
                with (rehearsal or self._store).file.writing():
                    for application in group:
                        waiting |= self._enrol(application, rehearsal)
                while given in waiting:
                    yield waiting.pop(given)
                    given += 1

    def _gives_an_eye_that_is_missing(self, review: Review) -> bool:
        """On somebody's word alone, and against the record. One mistyped ID would put a stranger's eye there."""
        missing = self._store.people.missing_eyes(review.known.id) if review.known and review.on_statement else {}
        return not missing.keys().isdisjoint(review.to_store.values())

    def _enrol(self, application: Application, rehearsal: Store | None) -> dict[int, EnrolmentResult]:
        applicant, request, unreadable = application.applicant, application.request, application.unreadable
        held_back, results = applicant.refusal, dict[int, EnrolmentResult]()
        if held_back is None:
            review = self._rehearse(request, rehearsal) if rehearsal else self.submit(request)
            readable = (place for place in applicant.rows if place not in unreadable)
            held_back, results = review.held_back, dict(zip(readable, review.results(), strict=True))
        for place in applicant.rows.keys() - results.keys():
            side = applicant.rows[place].entry.eye
            results[place] = EnrolmentResult(request.subject, side, False, held_back or unreadable[place])
        return results

    def _rehearse(self, request: EnrolmentRequest, rehearsal: Store) -> Review:
        """A person comes once in a list, so all that later ones need of them is their new eyes."""
        with self._store.file.reading():
            review = rules.review(self._store, request, [rehearsal.templates])
        subject, stored = (review.known.id, review.known.eyes) if review.known else (review.request.subject, ())
        rows = []
        for side in set(Eye).intersection(review.to_store.values()).difference(stored):
            samples = [request.images[number].sample for number, eye in review.to_store.items() if eye is side]
            samples.sort(key=lambda sample: -sample.quality.score)
            rows.append((subject, side, fuse([sample.template for sample in samples if sample.template])))
        with rehearsal.change(self._operator) as change:
            saving.add_bare_eyes(rehearsal, change, rows)
        return review


def _loses_a_name_or_an_eye(review: Review) -> bool:
    request, known = review.request, review.known
    if review.objection or request.intent is not Intent.REPLACE or known is None:
        return False
    renames = bool(known.name) and request.name not in ("", known.name)
    return renames or len({*review.to_store.values(), *request.missing}) < len(known.eyes)


def _in_commits(applications: Iterable[Application]) -> Iterator[list[Application]]:
    group: list[Application] = []
    for application in applications:
        group.append(application)
        if sum(len(one.applicant.rows) for one in group) >= _IMAGES_A_COMMIT:
            yield group
            group = []
    if group:
        yield group
