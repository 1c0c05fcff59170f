"""One enrolled person: inspect, rename, re-enrol, erase."""

from collections.abc import Callable

from irisdesk.core.eyes import Eye
from irisdesk.gallery import Consent, EnrolledEye, Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.widgets.controls import Card, Label, button, column, panel, row, text_box
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage

Shown = list[tuple[str, DisplayImage | None, str]]  # for each eye: its side, its picture, and a description


class PersonCard(Card):
    def __init__(self, bridge: StationBridge, re_enrol: Callable[[Subject], object]) -> None:
        super().__init__()
        self._bridge = bridge
        self.person: Subject | None = None
        self.title, self.facts = Label(role="title"), Label(role="soft")
        self.name = text_box("Name", "No name", self._rename)
        self.eyes = [(ImageBox("Enrolment image"), Label(role="soft")) for _ in range(2)]
        for picture, _ in self.eyes:
            picture.setFixedHeight(150)
        self.warning = Label()
        self.erase = button("Erase…", lambda: self._ask(True), "danger", "Ctrl+Shift+E")
        self.confirm = button("Erase for good", self._erase, "danger", "Ctrl+Return")
        self._actions = panel(
            row(button("Re-enrol", lambda: self.person and re_enrol(self.person), keys="Ctrl+R"), self.erase)
        )
        self._question = panel(
            column(self.warning, row(button("Keep", lambda: self._ask(False), keys="Esc"), self.confirm))
        )
        eyes = row(*(column(picture, text, None) for picture, text in self.eyes))
        self._body = panel(
            column(
                row(self.name, button("Rename", self._rename)),
                self.facts,
                eyes,
                None,
                self._actions,
                self._question,
                spacing=12,
            )
        )
        layout = column(self.title, self._body, None)
        layout.setStretchFactor(self._body, 100)
        self.setLayout(layout)
        self.show_person(None)
        bridge.operator_changed.connect(lambda: self._ask(self._question.isVisible()))

    def show_person(self, person: Subject | None) -> None:
        self.person = person
        self.title.say(person.id if person else "Select a person", "" if person else "soft")
        self._body.setVisible(person is not None)
        self._ask(False)
        self._show_eyes([])
        if person:
            self.name.setText(person.name)
            self.name.setCursorPosition(0)
            self.facts.say(
                f"Enrolled {person.enrolled_at[:10]} by {person.operator}.\nConsent: {_consent(person.consent)}."
            )
        self._bridge.jobs.run(lambda: self._load(person.id) if person else [], self._show_eyes, key="person")

    def _load(self, subject: str) -> Shown:
        people = self._bridge.gallery.people
        if people.find(subject) is None:
            return []
        stored: Shown = [
            (eye.eye, None if eye.image is None else DisplayImage.around(eye.image, eye.centre), _describe(eye))
            for eye in people.eyes(subject)
        ]
        return stored + [(side, None, f"Missing: {reason}") for side, reason in people.missing_eyes(subject).items()]

    def _show_eyes(self, eyes: Shown) -> None:
        blank: Shown = [("", None, "")] * len(self.eyes)
        for (box, label), (side, picture, text) in zip(
            self.eyes, [*sorted(eyes, key=lambda eye: eye[0]), *blank], strict=False
        ):
            box.display(
                picture, "" if picture or not side else "No image", "soft", "" if side == Eye.UNKNOWN else side.upper()
            )
            label.say(text)

    def _ask(self, asking: bool) -> None:
        self._question.setVisible(asking)
        self._actions.setVisible(not asking)
        if self.person:
            self.warning.say(
                f"This removes {self.person.id}'s name, images, templates and recorded frames. "
                f"It cannot be undone, and is logged under {self._bridge.gallery.operator}.",
                "bad",
            )

    def _rename(self) -> None:
        if person := self.person:
            name, bridge, people = self.name.text(), self._bridge, self._bridge.gallery.people
            bridge.jobs.run(lambda: people.rename(person.id, name), lambda _: bridge.gallery_changed.emit())

    def _erase(self) -> None:
        if self.person:
            self._bridge.erase(self.person.id)
            self.show_person(None)


def _consent(consent: Consent) -> str:
    how = f"{consent.method.english}, {consent.at[:10]}" if consent.method else "not recorded"
    return f"{how} ({consent.note})" if consent.note and consent.note != how.partition(",")[0] else how


def _describe(eye: EnrolledEye) -> str:
    lines = [f"Age in days: {eye.age_days:,}", f"Recent matches: {len(eye.history)}"]
    if trend := eye.trend:
        lines.append(f"Distance {trend[0]:.2f} → {trend[1]:.2f}")
    if eye.score is not None:
        lines += [f"Score {eye.score:.0f}, images: {eye.samples}", f"Source: {eye.origin}"]
    return "\n".join([*lines, f"Exception: {eye.exception}"] if eye.exception else lines)
