"""Shows the enrolment's state, and passes the operator's choices to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication, QPushButton

from irisdesk.cameras import SimulatedCamera
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.enrolment import Refusal
from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.live.panel import LivePanel
from irisdesk.gui.pages.enrol.arrangements import Arrangements
from irisdesk.gui.pages.enrol.details_form import DetailsForm
from irisdesk.gui.pages.enrol.reasons import WHY_MISSING, ReasonBox
from irisdesk.gui.pages.enrol.success import SuccessBanner
from irisdesk.gui.pages.enrol.words import EYE, MISSING, person, shortfalls, words_for
from irisdesk.gui.receipts import offer_receipt
from irisdesk.gui.shell.sign_in import ask_supervisor
from irisdesk.gui.widgets.controls import (
    MARKS,
    Card,
    Label,
    agrees,
    button,
    column,
    panel,
    relabel,
    row,
    scrolling,
    unmirrored,
)
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.quality import Quality
from irisdesk.station.activity import Command
from irisdesk.station.capture import CapturedEye
from irisdesk.station.enrolment import SIDES, Details, EnrolmentState, Step

_CAPTURING = (Step.CAPTURE, Step.CONFIRM)
_DISCARD = marked("Cancel this enrolment, and discard what has been captured?")


class EnrolPage(Card):
    def __init__(self, bridge: StationBridge, live: LivePanel) -> None:
        super().__init__()
        self._bridge, self._live = bridge, live
        self._enrolment = enrolment = bridge.station.enrolment
        self.state, self._site = enrolment.state, Arrangements()
        self.stages = [Label(role="stage", wrap=False) for _ in range(4)]
        self.title, self.text, self.countdown = Label(role="title"), Label(), Label(role="soft")
        self.who = Label(role="brand")
        self.success = SuccessBanner(
            lambda: offer_receipt(self, bridge, self.state.saved),
            lambda: offer_receipt(self, bridge, self.state.saved, as_pdf=True),
        )
        self.form = DetailsForm(bridge, self._begin)
        self.form.next_person.connect(self._dismiss)
        self.failed, self.below_standard = Label(), Label(role="soft")
        self._findings = scrolling(column(self.failed, self.below_standard, None))
        self.pair = [ImageBox(tr("Just captured")), ImageBox(tr("Already enrolled"))]
        self._pair_area = unmirrored(panel(row(*self.pair)))
        self._pair_area.setFixedHeight(150)
        self.reason = ReasonBox(tr("Reason"))
        self.reason.changed.connect(self._take_reason)

        self.accept = self._action(Command.ACCEPT, enrolment.accept, "primary", "Return", with_reason=True)
        self.retry = self._action(Command.RETRY, enrolment.retry, keys="F5")
        self.missing = self._action(Command.MARK_MISSING, enrolment.mark_missing, keys="F6", with_reason=True)
        self.overrule = button(worded(Command.OVERRULE), self._overrule, "danger", "Ctrl+Return")
        self.approve = button(tr("Call a supervisor…"), self._approve, "primary", "Ctrl+Return")
        self.recapture = self._action(Command.RECAPTURE, enrolment.recapture, keys="Shift+F5")
        self.swap = self._action(Command.SWAP, enrolment.swap, keys="F4")
        self.cancel = button(tr("Cancel"), self._ask_to_abandon, keys="Esc")
        buttons = column(
            self.accept,
            self.approve,
            self.overrule,
            row(self.retry, self.cancel),
            self.recapture,
            self.swap,
            self.missing,
            spacing=6,
        )
        layout = column(
            row(*self.stages, None, spacing=10),
            self.success,
            self.who,
            self.title,
            self.text,
            self.countdown,
            self.form,
            self._pair_area,
            self._findings,
            None,
            self.reason,
            buttons,
        )
        for part in (self.form, self._findings):
            layout.setStretchFactor(part, 100)
        self.setLayout(layout)
        bridge.state_changed.connect(self._take)
        bridge.erased.connect(self._forget)
        self.form.rearranged.connect(self._show_buttons)
        bridge.gallery_changed.connect(self._look_again)
        bridge.operator_changed.connect(self._look_again)
        bridge.problem.connect(self._show_problem)
        bridge.presenting_changed.connect(self._show)
        bridge.recording_changed.connect(self._show)
        self._show()

    def activate(self) -> None:
        self._bridge.station.enrol()
        self._look_again()
        self._show()
        self._focus()

    def re_enrol(self, person: Subject) -> None:
        if self.state.step is Step.DETAILS:
            self._open_form(person)
        else:
            self._bridge.problem.emit(tr("Finish or cancel the enrolment in progress first."))

    def abandon(self) -> None:
        self._bridge.pipeline.do(self._enrolment.cancel, Command.CANCEL)

    def _open_form(self, person: Subject | None = None) -> None:
        self.form.reset(person)
        self._show()
        self._focus()

    def _ask_to_abandon(self) -> None:
        if self.state.step is Step.DETAILS:
            self._open_form()
            return
        # At a conflict, cancelling is the answer to a question that is already on show.
        if not self.state.shots or self.state.step is Step.CONFLICT:
            self.abandon()
            return
        self._bridge.station.rest()  # or the enrolment could save itself behind the question
        if agrees(self, tr(_DISCARD)):
            self.abandon()
        self.activate()

    def _action(
        self, command: Command, answer: Callable[..., None], role: str = "", keys: str = "", with_reason: bool = False
    ) -> QPushButton:
        def send() -> None:
            reason = [self.reason.text()] if with_reason else []
            self._bridge.pipeline.do(partial(answer, self.state.turn, *reason), command)

        return button(worded(command), send, role, keys)

    def _overrule(self) -> None:
        answer = partial(self._enrolment.overrule, self.state.turn, self.reason.text())
        if self._site.may_override:
            self._bridge.pipeline.do(answer, Command.OVERRULE)
        elif supervisor := ask_supervisor(self, self._bridge.gallery):
            self._bridge.pipeline.do(partial(answer, supervisor), Command.OVERRULE)

    def _approve(self) -> None:
        turn, gallery = self.state.turn, self._bridge.gallery
        if supervisor := gallery if self._site.may_override else ask_supervisor(self, gallery):
            self._bridge.pipeline.do(partial(self._enrolment.approve, turn, supervisor), Command.OVERRULE)

    def _dismiss(self) -> None:
        if self.state.message:
            self._bridge.pipeline.do(self._enrolment.dismiss)

    def _take_reason(self) -> None:
        if self.state.step is Step.CAPTURE:
            self._bridge.pipeline.do(partial(self._enrolment.pause, self.state.turn, self.reason.is_in_use))
        self._show_buttons()

    def _look_again(self) -> None:
        """Another program may have changed the list or the consent text, or erased whoever is on show."""
        if self.isVisibleTo(self.window()):
            self._bridge.pipeline.do(self._enrolment.forget_the_erased)
            self._bridge.jobs.run(partial(Arrangements.of, self._bridge.gallery), self._arrange, key="arrangements")

    def _arrange(self, site: Arrangements) -> None:
        self._site = site
        self.form.arrange(site)
        relabel(self.overrule, worded(Command.OVERRULE) if site.may_override else tr("Call a supervisor to go on…"))
        self.success.announce(self.state, site)

    def _forget(self, subject: str) -> None:
        if subject_key(self.form.subject.text()) == subject_key(subject):
            self.form.reset()

    def _show_problem(self, problem: str) -> None:
        if self.state.step is Step.DETAILS and self.isVisible():
            self.text.say(f"⚠ {problem}", "bad")
            self.text.show()

    def _begin(self, details: Details) -> None:
        self._bridge.notice.emit("")
        if not self._site.signed_in:
            self._bridge.settings.operator = details.operator
            self._bridge.apply_settings()
        self._bridge.pipeline.do(partial(self._enrolment.begin, self.state.turn, details))

    def _take(self, state: object) -> None:
        if not isinstance(state, EnrolmentState) or state is self.state:
            return
        before, self.state = self.state, state
        if state.message and state.message.code is Refusal.ERASED and before.step is Step.DETAILS:
            self.form.ask_about_new_consent(True)
        self.countdown.say(tr("{seconds} s left", seconds=state.seconds_left))
        if (
            replace(before, seconds_left=0, conflict=None) == replace(state, seconds_left=0, conflict=None)
            and before.conflict is state.conflict
        ):
            return
        moved = (before.step, before.turn) != (state.step, state.turn)
        if moved:
            self._arrive(state)
        if before.turn != state.turn:  # a timeout or a capture, which can fall in the middle of a word, is no new turn
            with QSignalBlocker(self.reason):
                self.reason.box.clear()
        self._show()
        if moved:
            self._focus()

    def _arrive(self, state: EnrolmentState) -> None:
        if state.step is Step.DETAILS:
            self.form.reset()
        if state.saved:
            self._bridge.gallery_changed.emit()
        if self._bridge.settings.sound and (state.saved or state.step is Step.REVIEW):
            QApplication.beep()
        if state.step in _CAPTURING and isinstance(camera := self._bridge.station.camera, SimulatedCamera):
            camera.direct(eye=state.eye)  # the simulated person does as asked

    def _focus(self) -> None:
        if self.state.step is Step.DETAILS:
            self.form.focus()
        else:  # never a button, which a stray space would press
            (self.reason if self.reason.isVisible() else self).setFocus()

    def _show(self) -> None:
        state = self.state
        self._show_stages(state)
        title, text, tone = words_for(
            state,
            re_enrolling=self.form.subject.isReadOnly(),
            recording=self._bridge.station.is_recording,
            presenting=self._bridge.presenting,
        )
        self.success.announce(state, self._site)
        self.who.say(person(state.details.subject, state.details.name) if state.details else "")
        self.title.say(title)
        self.text.say(text, tone)
        for part, shown in (
            (self.who, state.details is not None),
            (self.text, bool(text)),
            (self.form, state.step is Step.DETAILS),
            (self.countdown, state.step in _CAPTURING and not state.paused),
            (self._findings, state.shot is not None),
            (self._pair_area, state.conflict is not None or len(state.under_review) > 1),
        ):
            part.setVisible(shown)
        self._show_pair(state)
        self._show_findings(state)
        if self.isVisibleTo(self.window()):
            self._live.instruct(worded(state.message) if state.message and state.step in _CAPTURING else "")
            self._live.hold(_still(state.shot) if state.shot else None)
        self._show_buttons()

    def _show_stages(self, state: EnrolmentState) -> None:
        done = [state.details is not None, *(side in state.shots or side in state.missing for side in SIDES), False]
        names = [tr("Details"), *(tr((MISSING if side in state.missing else EYE)[side]) for side in SIDES), tr("Check")]
        here = (
            1 + SIDES.index(state.conflict.eye) if state.conflict and state.conflict.eye in SIDES else done.index(False)
        )
        for index, (label, name) in enumerate(zip(self.stages, names, strict=True)):
            current = index == here or (index == len(SIDES) and (state.both or len(state.under_review) > 1))
            label.say(
                f"{MARKS[True] if done[index] else '●' if current else '○'} {name}",
                "good" if done[index] else "" if current else "soft",
            )

    def _show_findings(self, state: EnrolmentState) -> None:
        failed, below_standard = [], []
        for side, shot in state.under_review.items():
            which = f"{tr(EYE[side])} · " if len(state.under_review) > 1 else ""
            own, standard = shortfalls(shot.still.quality.for_enrolment)
            failed += [f"{MARKS[False]} {which}{line}" for line in own]
            below_standard += [f"{which}{line}" for line in standard]
        self.failed.say("\n".join(failed), "bad")
        self.failed.setVisible(bool(failed))
        if below_standard:
            self.below_standard.say("\n".join([tr("Short of the stricter ISO/IEC 29794-6 limits:"), *below_standard]))
        else:
            self.below_standard.say("" if failed else tr("Every ISO/IEC 29794-6 limit is met."))

    def _show_pair(self, state: EnrolmentState) -> None:
        first, second = self.pair
        if conflict := state.conflict:
            stored = conflict.other_eye
            first.display(_eye_of(conflict.shot), tag=tr("New: {eye}", eye=tr(EYE[conflict.eye])))
            tag = tr("Enrolled: {eye}", eye=tr(EYE[stored.eye]))
            if stored.image is None or self._bridge.presenting:
                second.display(None, tr("No image to show"), "soft", tag)
            else:
                second.display(DisplayImage.around(stored.image, stored.centre), tag=tag)
        else:
            for box, side in ((first, Eye.RIGHT), (second, Eye.LEFT)):
                shot = state.under_review.get(side)
                box.display(_eye_of(shot) if shot else None, tag=tr(EYE[side]))

    def _show_buttons(self) -> None:
        step, shot, reasoned = self.state.step, self.state.shot, bool(self.reason.text())
        per_eye = step in (Step.CAPTURE, Step.TIMED_OUT)
        for control, shown, enabled in (
            (self.accept, shot is not None, step is Step.REVIEW or reasoned),
            (self.retry, step in (Step.REVIEW, Step.TIMED_OUT, Step.NOT_CONFIRMED), True),
            (self.swap, step is Step.REVIEW, True),
            (self.missing, per_eye, reasoned),
            (self.overrule, step is Step.CONFLICT, reasoned),
            (self.approve, self.state.needs_supervisor, True),
            (self.recapture, step in (Step.CONFLICT, Step.NOT_CONFIRMED), True),
            (self.cancel, step is not Step.DETAILS or self.form.can_be_left, True),
            (self.reason, per_eye or step is Step.CONFLICT, True),
        ):
            control.setVisible(shown)
            control.setEnabled(enabled)
        if step is Step.CONFLICT:
            self.reason.offer(tr("A reason to go on"))
        else:
            self.reason.offer(tr("Why it is poor, or missing") if shot else tr("Why this eye is missing"), WHY_MISSING)


def _eye_of(shot: CapturedEye) -> DisplayImage:
    return DisplayImage.around(shot.still.image, shot.still.centre)


def _still(shot: CapturedEye) -> tuple[DisplayImage, Quality, str]:
    quality = shot.still.quality.for_enrolment
    caption = tr("Accept this picture, or capture again.") if quality.usable else tr("The best picture, which is poor.")
    return DisplayImage.of(shot.still.image, (shot.still,)), quality, caption
