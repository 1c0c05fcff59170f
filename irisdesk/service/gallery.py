"""The gallery as its users see it."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from irisdesk.analysis import Analysis
from irisdesk.core.errors import DamageError, RoleError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_id, subject_key
from irisdesk.enrolment import EnrolmentRequest, EnrolmentResult, OfferedImage, saving
from irisdesk.enrolment.consent import stated_consent
from irisdesk.gallery import Action, Consent, Identification
from irisdesk.gallery.accounts import Role
from irisdesk.gallery.history import History
from irisdesk.gallery.log import Log
from irisdesk.gallery.maintenance.reencoding import reencode
from irisdesk.gallery.store import Store
from irisdesk.recognition import DEFAULT_FMR, Comparison, Risk, Template, compare
from irisdesk.runtime.progress import Progress, silent
from irisdesk.runtime.threads import batched
from irisdesk.service.accounts import Accounts, open_as, renew_slots, sign_in, sign_in_as_owner
from irisdesk.service.actor import Actor, operator_named
from irisdesk.service.bundles import Bundles
from irisdesk.service.cases import Cases
from irisdesk.service.enrolling import Enroller
from irisdesk.service.matching import Matcher
from irisdesk.service.people import Images, People
from irisdesk.service.recordings import Recordings
from irisdesk.service.roles import Right
from irisdesk.service.roster import Roster
from irisdesk.service.site import Site
from irisdesk.service.terms import Terms
from irisdesk.service.upkeep import Upkeep

_BULK = 2000


def default_gallery_path() -> Path:
    return user_data_path("irisdesk", appauthor=False) / "gallery.irisdb"


class Gallery:
    """Enrolled people in one encrypted file, as one operator uses it. Get one from `Gallery.open`.

    Every change passes the same rules as in the window, and is logged under `operator`. It is safe to share between
    threads, and several programs may have the same file open.

    Attributes:
        people: Finds, renames and erases people.
        log: Who did what, and when.
        upkeep: Checks, backs up and restores the file, and changes its passphrase.
        accounts: Who may sign in, and as what.
        bundles: Sends people to other stations, and receives theirs.
        cases: The review queue.
        roster: The list of people who are expected.
        terms: The consent text, the retention period and receipts.
        site: The station's name, and the site's other settings.

    Example:
        >>> with Gallery.open("people.irisdb", "a long passphrase", create=True, operator="desk 1") as gallery:
        ...     gallery.enroll("007", "left", analyse("a.png"), consent="signed form").enrolled
        ...     gallery.identify(analyse("b.png").template).subject
        True
        '007'
    """

    def __init__(self, store: Store, actor: Actor) -> None:
        self._store, self._actor = store, actor
        self.log = Log(store.file)
        self.history = History(store.file)
        self.people = People(store, actor)
        self.images = Images(store, actor)
        self.enroller = Enroller(store, actor)
        self.matcher = Matcher(store, actor)
        self.recordings = Recordings(store, actor)
        self.upkeep = Upkeep(store, actor)
        self.accounts = Accounts(store, actor)
        self.site = Site(store, actor)
        self.roster = Roster(store, actor)
        self.terms = Terms(store, actor)
        self.bundles = Bundles(store, actor)
        self.cases = Cases(store, actor)

    @classmethod
    def open(
        cls,
        path: str | os.PathLike[str],
        passphrase: str,
        *,
        create: bool = False,
        operator: str = "",
        read_only: bool = False,
        progress: Progress = silent,
    ) -> Self:
        """Open a gallery file. One from an earlier release is upgraded, and older templates are re-encoded.

        Args:
            path: The file, usually named `*.irisdb`.
            passphrase: It cannot be recovered. A new gallery's needs at least 8 characters.
            create: Make the gallery if there is none.
            operator: Who the log names for everything done through this object. The default is the login name.
            read_only: Leave the file exactly as it is, also if it is from an earlier release. Searches are logged, so
                they need a gallery that is not opened this way.
            progress: Told how far the re-encoding is.

        Raises:
            IrisdeskError: The file is missing, damaged, foreign or newer, or the passphrase is wrong.
        """
        actor = Actor(operator_named(operator))
        store = (
            Store.open_untouched(Path(path), passphrase) if read_only else Store.open(Path(path), passphrase, create)
        )
        with _closed_on_a_fault(store):
            with suppress(DamageError):  # `check` and `restore` need a damaged gallery to open
                actor = Actor.owner(store, operator)
            if not read_only:
                renew_slots(store)
                _bring_up_to_date(store, actor, progress)
        return cls(store, actor)

    @classmethod
    def sign_in(
        cls,
        path: str | os.PathLike[str],
        name: str,
        password: str,
        *,
        logged: bool = False,
        progress: Progress = silent,
    ) -> Self:
        """Open a gallery with an account, in place of its passphrase. What the role may not do raises `RoleError`.

        What is done is always logged under the account. With `logged`, so is the signing in itself, as for a shift.

        Raises:
            IrisdeskError: The name or password is wrong, or there have been too many wrong guesses just now.
        """
        store, actor = open_as(Path(path), name, password, logged)
        with _closed_on_a_fault(store):
            _bring_up_to_date(store, actor, progress)
        return cls(store, actor)

    @classmethod
    def throwaway(cls, operator: str = "") -> Self:
        """An empty gallery that is deleted on closing."""
        return cls(Store.throwaway(), Actor(operator_named(operator)))

    @property
    def path(self) -> Path:
        """The file."""
        return self._store.file.path

    @property
    def operator(self) -> str:
        """Who the log names."""
        return self._actor.name

    @property
    def role(self) -> Role | None:
        """That of the account, or `OWNER` for the passphrase. It is None once the account has been removed."""
        return self._actor.role(self._store)

    def may(self, right: Right) -> bool:
        return self._actor.may(self._store, right)

    def require(self, right: Right) -> None:
        """Raises `RoleError` unless `may`."""
        self._actor.require(self._store, right)

    @property
    def passphrase(self) -> str:
        """The one that opens the file now. Only the owner is given it."""
        self.require(Right.OWN)
        return self._store.file.passphrase

    def acting_as(self, operator: str) -> Self:
        """The same open gallery, for another operator. This object goes on naming its own; closing one closes both."""
        if self._actor.lock is None:
            return type(self)(self._store, Actor.owner(self._store, operator))
        if operator.casefold() not in ("", self.operator.casefold()):
            raise RoleError(f"{self.operator} is signed in, and cannot act as {operator}")
        return self

    def signed_in(self, name: str, password: str) -> Self:
        """The same open gallery, for whoever signs in at a locked window or steps in. It is logged."""
        return type(self)(self._store, sign_in(self._store, name, password))

    def as_owner(self, passphrase: str) -> Self:
        """Like `signed_in`, with the gallery's passphrase."""
        return type(self)(self._store, sign_in_as_owner(self._store, passphrase))

    def approved_by(self, supervisor: "Gallery") -> Self:
        """The same operator, who may now pass checks. The log names both. Use it for one person, then drop it."""
        supervisor.require(Right.OVERRIDE)
        return type(self)(self._store, replace(self._actor, approver=supervisor._actor))

    def close(self) -> None:
        """Close the file. A `with` block does this at its end."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Makes the calls in a `with` block one commit: all of them are stored, or none."""
        with self._store.file.writing():
            yield

    def enroll(
        self,
        subject: str,
        eye: Eye | str,
        sample: Analysis,
        *,
        name: str = "",
        consent: str | bool | Consent = "",
        exception: str = "",
        override: str = "",
        consented_anew: bool = False,
    ) -> EnrolmentResult:
        """Store one image, unless it is poor, looks fake, or belongs under another label.

        A further image of an enrolled eye must match it, and is fused into its template. Giving a person's other
        eye states that it is theirs, since no match can show that; the log says so.

        Args:
            subject: The person's ID, up to 200 characters.
            eye: `"left"` or `"right"`, from the person's own point of view.
            sample: What `analyse` returned.
            name: It fills in a missing name. One that differs from the stored name is refused.
            consent: A `Consent`, True or False, or text that states how it was given. It never replaces stored consent.
            exception: A reason to accept an image that is not usable. It is logged.
            override: A reason to accept an image that looks fake, or that cannot be told from someone else's because
                of a lens or a dirty camera. It is logged.
            consented_anew: States that the person whose ID was erased has agreed again. It is logged.

        Returns:
            Whether it was `enrolled`, and otherwise the `reason`. A refusal changes nothing, and does not raise.
        """
        image = OfferedImage(Eye.parse(eye), sample, exception=exception, override=override if sample.suspect else "")
        request = EnrolmentRequest(
            subject,
            [image],
            name,
            stated_consent(consent),
            consented_anew=consented_anew,
            same_person=True,
            doubt_override=override,
        )
        return self.enroller.submit(request).results()[0]

    def add_templates(
        self, rows: Iterable[tuple[str, Eye | str, Template]], *, consented_anew: Collection[str] = ()
    ) -> int:
        """Load templates in bulk and in one commit, with no images and no search for duplicates.

        Args:
            rows: The subject's ID, the side and the template of each eye. The caller vouches for who is who.
            consented_anew: Erased IDs whose owners have agreed again.

        Returns:
            How many were loaded.

        Raises:
            IrisdeskError: An eye is already enrolled, or an ID is unfit or was erased. Nothing is loaded then.
        """
        checked, count = ((subject_id(subject), Eye.parse(eye), one) for subject, eye, one in rows), 0
        anew = set(map(subject_key, [consented_anew] if isinstance(consented_anew, str) else consented_anew))
        with self._store.change(self.operator) as change:
            self.require(Right.OVERRIDE)  # nobody is searched for
            for batch in batched(checked, _BULK):
                saving.add_templates(self._store, change, batch, anew)
                count += len(batch)
            change.log(Action.BULK_LOAD, templates=count)
        return count

    def verify(
        self,
        probe: Template | None,
        subject: str,
        eye: Eye | str = Eye.UNKNOWN,
        *,
        fmr: float = DEFAULT_FMR,
        override: str = "",
    ) -> Comparison:
        """Say whether a probe is one person's eye, and log the outcome.

        Args:
            probe: An `Analysis.template`. None, or one that looks fake, gives "cannot tell".
            subject: The ID that is claimed.
            eye: Compare only with this side. The default is whichever is closer.
            fmr: The false match rate to allow, from 1e-15 to 0.01.
            override: A reason to go on with a probe that looks fake. It is logged.

        Raises:
            IrisdeskError: Nobody has this ID, or they have no such eye.
        """
        with self.transaction():
            claimed, risk = self.people.get(subject).id, self._risk(fmr)
            found = _refusal(probe, override, risk) or self.matcher.claim(probe, subject, risk, Eye.parse(eye))
            self.matcher.record(found, claimed=claimed, override=override if probe and probe.suspect else "")
        return found.candidates[0].comparison if found.candidates else compare(None, None, risk)

    def identify(self, probe: Template | None, *, fmr: float = DEFAULT_FMR, override: str = "") -> Identification:
        """Search everyone, and log the outcome.

        Args:
            probe: An `Analysis.template`.
            fmr: The false match rate to allow for each eye. A large gallery tightens it, so that at most one
                stranger in a thousand is given a name.
            override: A reason to go on with a probe that looks fake. It is logged.

        Returns:
            Its `subject` is None for a stranger, for a probe that looks fake, and if it is `ambiguous`.
        """
        risk = self._risk(fmr)
        found = _refusal(probe, override, risk) or self.matcher.search(probe, risk)
        self.matcher.record(found, override=override if probe and probe.suspect else "")
        return found

    def identify_both(self, left: Template, right: Template, *, fmr: float = DEFAULT_FMR) -> Identification:
        """Like `identify`, with a person's two eyes at once. That finds people whom neither eye would alone.

        Args:
            left: The template of the person's own left eye.
            right: That of their right eye.
            fmr: As for `identify`.
        """
        risk = self._risk(fmr)
        refusal = _refusal(left, "", risk) or _refusal(right, "", risk)
        found = refusal or self.matcher.search_both({Eye.LEFT: left, Eye.RIGHT: right}, risk)
        self.matcher.record(found, eyes="both")
        return found

    def _risk(self, fmr: float) -> Risk:
        if fmr > DEFAULT_FMR:
            self.require(Right.CHANGE_LIMITS)
        return Risk(fmr)


@contextmanager
def _closed_on_a_fault(store: Store) -> Iterator[None]:
    try:
        yield
    except BaseException:
        store.close()
        raise


def _bring_up_to_date(store: Store, actor: Actor, progress: Progress) -> None:
    with suppress(DamageError):
        store.clear_drafts()
    reencode(store, actor.name, progress)


def _refusal(probe: Template | None, override: str, risk: Risk) -> Identification | None:
    return Identification.refusal(risk) if probe and probe.suspect and not override.strip() else None
