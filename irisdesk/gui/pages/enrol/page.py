"""Shows the enrolment's state, and passes the operator's choices to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QPushButton

from irisdesk.cameras import SimulatedCamera
from irisdesk.core.eyes import Eye
from irisdesk.enrolment import Refusal
from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.live.panel import LivePanel
from irisdesk.gui.pages.enrol.details_form import DetailsForm
from irisdesk.gui.pages.enrol.words import words_for
from irisdesk.gui.widgets.controls import MARKS, Card, Label, agrees, button, column, panel, row, scrolling, text_box
from irisdesk.gui.widgets.gauges import EVERY, Gauges
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.quality import Quality
from irisdesk.station.activity import Command
from irisdesk.station.capture import CapturedEye
from irisdesk.station.enrolment import SIDES, Details, EnrolmentState, Step

_CAPTURING = (Step.CAPTURE, Step.CONFIRM)
_DISCARD = "Cancel this enrolment, and discard what has been captured?"


class EnrolPage(Card):
    def __init__(self, bridge: StationBridge, live: LivePanel) -> None:
        super().__init__()
        self._bridge, self._live = bridge, live
        self._enrolment = enrolment = bridge.station.enrolment
        self.state = enrolment.state
        self.stages = [Label(wrap=False) for _ in range(4)]
        self.title, self.text, self.countdown = Label(role="title"), Label(), Label(role="soft")
        self.form = DetailsForm(bridge.settings.operator, self._begin)
        self.measures = Gauges(EVERY, 2)
        self._measures_area = scrolling(column(self.measures, None))
        self.pair = [ImageBox("Just captured"), ImageBox("Already enrolled")]
        self._pair_area = panel(row(*self.pair))
        self._pair_area.setFixedHeight(170)
        self.reason = text_box("Reason")
        self.reason.textChanged.connect(self._show_buttons)

        self.accept = self._action(Command.ACCEPT, enrolment.accept, "primary", "Return", with_reason=True)
        self.retry = self._action(Command.RETRY, enrolment.retry, keys="F5")
        self.missing = self._action(Command.MARK_MISSING, enrolment.mark_missing, keys="F6", with_reason=True)
        self.overrule = self._action(Command.OVERRULE, enrolment.overrule, "danger", "Ctrl+Return", with_reason=True)
        self.recapture = self._action(Command.RECAPTURE, enrolment.recapture, keys="Shift+F5")
        self.swap = self._action(Command.SWAP, enrolment.swap, keys="F4")
        self.cancel = button("Cancel", self._ask_to_abandon, keys="Esc")
        buttons = column(
            self.accept, self.overrule, row(self.retry, self.cancel), self.recapture, self.swap, self.missing, spacing=6
        )
        layout = column(
            row(*self.stages, None, spacing=14),
            self.title,
            self.text,
            self.countdown,
            self.form,
            self._pair_area,
            self._measures_area,
            None,
            self.reason,
            buttons,
        )
        layout.setStretchFactor(self._measures_area, 100)
        self.setLayout(layout)
        bridge.state_changed.connect(self._take)
        bridge.erased.connect(self._forget)
        bridge.problem.connect(self._show_problem)
        bridge.presenting_changed.connect(self._show)
        bridge.recording_changed.connect(self._show)
        self._show()

    def activate(self) -> None:
        self._bridge.station.enrol()
        self._show()
        self._focus()

    def re_enrol(self, person: Subject) -> None:
        if self.state.step is Step.DETAILS:
            self._open_form(person)
        else:
            self._bridge.problem.emit("Finish or cancel the enrolment in progress first.")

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
        if agrees(self, _DISCARD):
            self.abandon()
        self.activate()

    def _action(
        self, command: Command, answer: Callable[..., None], role: str = "", keys: str = "", with_reason: bool = False
    ) -> QPushButton:
        def send() -> None:
            reason = [self.reason.text()] if with_reason else []
            self._bridge.pipeline.do(partial(answer, self.state.turn, *reason), command)

        return button(command.english, send, role, keys)

    def _forget(self, subject: str) -> None:
        if self.form.subject.isReadOnly() and self.form.subject.text() == subject:
            self.form.reset()

    def _show_problem(self, problem: str) -> None:
        if self.state.step is Step.DETAILS and self.isVisible():
            self.text.say(f"⚠ {problem}", "bad")

    def _begin(self, details: Details) -> None:
        self._bridge.notice.emit("")
        self._bridge.settings.operator = details.operator
        self._bridge.apply_settings()
        self._bridge.pipeline.do(partial(self._enrolment.begin, self.state.turn, details))

    def _take(self, state: object) -> None:
        if not isinstance(state, EnrolmentState) or state is self.state:
            return
        before, self.state = self.state, state
        if state.message and state.message.code is Refusal.ERASED and before.step is Step.DETAILS:
            self.form.ask_about_new_consent(True)
        self.countdown.say(f"{state.seconds_left} s left")
        if (
            replace(before, seconds_left=0, conflict=None) == replace(state, seconds_left=0, conflict=None)
            and before.conflict is state.conflict
        ):
            return
        moved = (before.step, before.eye) != (state.step, state.eye) or before.conflict is not state.conflict
        if moved:
            self._arrive(state)
        self._show()
        if moved:
            self._focus()

    def _arrive(self, state: EnrolmentState) -> None:
        if state.step is not Step.TIMED_OUT:  # a timeout can fall in the middle of a word
            self.reason.clear()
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
        self.title.say(title)
        self.text.say(text, tone)
        self.form.setVisible(state.step is Step.DETAILS)
        self.countdown.setVisible(state.step in _CAPTURING)
        self._measures_area.setVisible(state.shot is not None)
        self._pair_area.setVisible(state.conflict is not None or len(state.under_review) > 1)
        self._show_pair(state)
        self.measures.read(state.shot.still.quality if state.shot else Quality({}, 0, self._bridge.pipeline.policy))
        if self.isVisibleTo(self.window()):
            self._live.instruct(state.message.english if state.message and state.step in _CAPTURING else "")
            self._live.hold(_still(state.shot) if state.shot and state.step is Step.REVIEW else None)
        self._show_buttons()

    def _show_stages(self, state: EnrolmentState) -> None:
        done = [state.details is not None, *(side in state.shots or side in state.missing for side in SIDES), False]
        names = [
            "Details",
            *(f"{side.title()}{' missing' if side in state.missing else ' eye'}" for side in SIDES),
            "Check",
        ]
        for index, (label, name) in enumerate(zip(self.stages, names, strict=True)):
            current = index == done.index(False) or (
                index == len(SIDES) and (state.both or len(state.under_review) > 1)
            )
            label.say(
                f"{MARKS[True] if done[index] else '●' if current else '○'} {name}",
                "good" if done[index] else "" if current else "soft",
            )

    def _show_pair(self, state: EnrolmentState) -> None:
        first, second = self.pair
        if conflict := state.conflict:
            stored = conflict.other_eye
            first.display(_eye_of(conflict.shot), tag=f"NEW, {conflict.eye}")
            if stored.image is None or self._bridge.presenting:
                second.display(None, "No image to show", "soft", f"ENROLLED, {stored.eye}")
            else:
                second.display(DisplayImage.around(stored.image, stored.centre), tag=f"ENROLLED, {stored.eye}")
        else:
            for box, side in ((first, Eye.RIGHT), (second, Eye.LEFT)):
                box.display(_eye_of(state.under_review[side]) if side in state.under_review else None, tag=side.upper())

    def _show_buttons(self) -> None:
        step, shot, reasoned = self.state.step, self.state.shot, bool(self.reason.text().strip())
        per_eye = step in (Step.CAPTURE, Step.TIMED_OUT)
        for control, shown, enabled in (
            (self.accept, shot is not None, step is Step.REVIEW or reasoned),
            (self.retry, step in (Step.REVIEW, Step.TIMED_OUT, Step.NOT_CONFIRMED), True),
            (self.swap, step is Step.REVIEW, True),
            (self.missing, per_eye, reasoned),
            (self.overrule, step is Step.CONFLICT, reasoned),
            (self.recapture, step in (Step.CONFLICT, Step.NOT_CONFIRMED), True),
            (self.cancel, step is not Step.DETAILS or self.form.subject.isReadOnly(), True),
            (self.reason, per_eye or step is Step.CONFLICT, True),
        ):
            control.setVisible(shown)
            control.setEnabled(enabled)
        need = (
            "go on" if step is Step.CONFLICT else "accept, or mark the eye missing" if shot else "mark the eye missing"
        )
        self.reason.setPlaceholderText(f"Type a reason to {need}")


def _eye_of(shot: CapturedEye) -> DisplayImage:
    return DisplayImage.around(shot.still.image, shot.still.centre)


def _still(shot: CapturedEye) -> tuple[DisplayImage, Quality, str]:
    return (
        DisplayImage.of(shot.still.image, (shot.still,)),
        shot.still.quality,
        "Accept this picture, or capture again.",
    )
