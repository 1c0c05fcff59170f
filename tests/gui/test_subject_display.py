from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QImage, QPainter

from irisdesk.cameras import Origin
from irisdesk.core.languages import SUBJECT_LANGUAGES
from irisdesk.gui.language import worded_for_subject
from irisdesk.gui.subject.display import SubjectDisplay
from irisdesk.gui.subject.pictograms import paint_pictogram
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage, LiveView
from irisdesk.liveness import Liveness, State
from irisdesk.quality import STATION, Advice
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.enrolment import Details, EnrolmentWorkflow, Step
from irisdesk.station.frames import Coach
from irisdesk.station.settings import Placement, Settings
from irisdesk.station.subject import speaker
from irisdesk.station.subject.prompts import Guidance, Prompter, SubjectPrompt
from tests.support.eyes import LEFT, RIGHT, frame_of, seen, small
from tests.support.fakes import ScriptedCamera
from tests.support.galleries import VERBAL
from tests.support.subject import PictogramFollower


def pixels_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., 2::-1].astype(int)


def drawn(prompt, seconds):
    image = QImage(64, 64, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_pictogram(painter, QRectF(image.rect()), prompt, seconds)
    return pixels_of(image).tobytes()


def test_a_person_who_follows_only_the_pictograms_is_enrolled(qapp, gallery):
    """The person is handed the drawing, and knows what each one means. The operator only presses Accept."""
    meanings = {drawn(prompt, 1.0): prompt for prompt in SubjectPrompt}
    person, workflow = PictogramFollower(), EnrolmentWorkflow(gallery)
    analyser, coach, prompter = FrameAnalyser(Origin.LIVE, "test"), Coach(), Prompter()
    workflow.begin(0, Details("Op", "A", "", VERBAL))
    for now in np.arange(0, 30, 0.125).tolist():
        analysed = analyser.observe(person.frame(), now, STATION)
        workflow.see(analysed)
        person.look_at(
            meanings[
                drawn(prompter.guide(workflow.state, analysed, coach.advise(analysed, to_enrol=True), now).prompt, 1.0)
            ]
        )
        if workflow.state.step is Step.REVIEW:
            workflow.accept(workflow.state.turn)
        if workflow.state.saved:
            break
    assert person.seen[-1] is SubjectPrompt.DONE, person.seen
    assert {"left_eye", "right_eye", "closer", "glasses_off", "open_wide", "blink"} <= set(person.seen)
    assert [gallery.identify(seen(1, eye).template).eye for eye in (LEFT, RIGHT)] == [LEFT, RIGHT]


def test_every_prompt_has_a_moving_pictogram_of_its_own(qapp):
    assert len({drawn(prompt, 1.0) for prompt in SubjectPrompt}) == len(SubjectPrompt)
    assert [prompt for prompt in SubjectPrompt if drawn(prompt, 0.05) == drawn(prompt, 0.9)] == []


@pytest.mark.parametrize("language", list(SUBJECT_LANGUAGES)[1:])
def test_every_prompt_is_translated_and_has_a_font(qapp, language):
    texts = {prompt.english: worded_for_subject(prompt, language) for prompt in SubjectPrompt}
    assert len({*texts, *texts.values()}) == 2 * len(SubjectPrompt)
    letters = set("".join([*texts.values(), SUBJECT_LANGUAGES[language]]))
    assert [letter for letter in letters if not QFontMetrics(qapp.font()).inFontUcs4(ord(letter))] == []


@pytest.mark.parametrize("direction", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
def test_the_display_is_a_mirror_and_left_is_left_in_any_direction_of_writing(qtbot, direction):
    qtbot.addWidget(display := SubjectDisplay())
    display.setLayoutDirection(direction)
    display.resize(400, 250)
    frame = np.zeros((120, 160), np.uint8)
    frame[:, :40] = 100  # the picture's left, which is the person's right
    display.display(Guidance(SubjectPrompt.LOOK_LEFT), DisplayImage.of(frame), "ar")
    pixels = pixels_of(display.grab().toImage())
    assert (pixels[100, 20, 0], pixels[100, 220, 0]) == (0, 100)
    arrow = (pixels[:190, :, 0] - pixels[:190, :, 2] > 100).sum(axis=0)
    assert arrow.argmax() < np.flatnonzero(arrow).mean()  # its head is on the left


def test_the_overlay_leaves_the_iris_as_it_is_and_changes_for_a_fake(qtbot):
    qtbot.addWidget(box := ImageBox("test"))
    eye = small()
    box.resize(*eye.image.shape[::-1])

    def shown(liveness):
        box.display(LiveView.of(frame_of([eye], 0, liveness), Advice.GOOD).picture)
        return pixels_of(box.grab().toImage())

    suspect = Liveness(State.SUSPECT)
    real, fake, overridden = map(shown, (Liveness(), suspect, replace(suspect, override="seen")))
    rows, columns = np.indices(eye.image.shape)
    radii = abs(columns + 1j * rows - eye.segmentation.iris.centre)
    texture = (radii > eye.segmentation.pupil.radius + 7) & (radii < eye.segmentation.iris.radius - 7)
    assert all((picture[texture] == eye.image[texture][:, None]).all() for picture in (real, fake))
    assert [(picture[..., 0] - picture[..., 1] > 100).any() for picture in (real, fake, overridden)] == [0, 1, 0]


def test_the_display_moves_between_the_window_and_its_own_and_speaks_the_chosen_language(operator, monkeypatch):
    commands = []
    monkeypatch.setattr(speaker, "run", lambda command, _: not commands.append(command))
    Settings(speech=True, subject_language="hi", subject_display=Placement.WINDOW).save(operator.settings_path)
    window = operator.open(ScriptedCamera())
    subject = window.live.subject
    operator.until(lambda: subject.inside.isVisible() and subject.inside.picture and commands)
    assert (window.live.video.isVisible(), subject.inside.language) == (False, "hi")
    subject.language.activated.emit(subject.language.findData("sw"))
    operator.until(lambda: "sw" in commands[-1].arguments and commands[-1].input == subject.inside.text)
    subject.placement.activated.emit(subject.placement.findData("screen"))
    assert (window.live.video.isVisible(), subject.outside.isVisible()) == (True, True)
    window.close()
    stored = Settings.load(operator.settings_path)
    assert (subject.outside.isVisible(), stored.subject_display, stored.subject_language) == (False, "screen", "hi")
