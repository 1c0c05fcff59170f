"""Both eyes in one capture, from one wide frame or from a pair of cameras."""

from pathlib import Path

import numpy as np
import pytest

from irisdesk import analyse_eyes
from irisdesk.cameras import Feed, Mounting, camera_from
from irisdesk.cameras.pair import CameraPair
from irisdesk.cameras.sources import remembered_camera, saved_source
from irisdesk.quality import STATION
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.enrolment import Details, EnrolmentWorkflow, Step
from tests.support.eyes import LEFT, RIGHT, Presenter, both_eyes, frame_of, photo, seen, sided_photo
from tests.support.fakes import ScriptedCamera, both_alive
from tests.support.galleries import VERBAL, eyes_of
from tests.support.operator import KEY


class Sitting(Presenter):
    def __init__(self, gallery):
        super().__init__(EnrolmentWorkflow(gallery))
        self.workflow.begin(0, Details("Op", "A", "", VERBAL))

    def show_frames(self, make, takes=range(3)):
        for take in takes:
            self.now += self.step_s
            self.workflow.see(frame_of(analyse_eyes(make(take)), self.now))
        return self.workflow.state

    def answer(self, command, *arguments):
        getattr(self.workflow, command)(self.workflow.state.turn, *arguments)
        return self.workflow.state


def sides_found(gallery, person=1):
    return [gallery.identify(seen(person, side, 9).template).eye for side in (LEFT, RIGHT)]


def test_both_eyes_take_one_capture_and_one_review(gallery):
    sitting = Sitting(gallery)
    assert sitting.show_frames(lambda take: both_eyes(1, take), [0]).both
    assert sitting.show_frames(lambda take: both_eyes(1, take), [1, 2]).under_review.keys() == {LEFT, RIGHT}
    assert sitting.answer("accept").step is Step.CONFIRM
    assert sitting.show_frames(lambda take: both_eyes(1, take), range(3, 6)).saved == "A"
    assert sides_found(gallery) == [LEFT, RIGHT]


def test_an_eye_that_stays_poor_does_not_hold_up_the_other(gallery):
    def one_squints(take):
        return np.hstack([photo(1, RIGHT, take), photo(1, LEFT, take, openness=0.45)])

    sitting = Sitting(gallery)
    sitting.step_s = 0.7
    assert sitting.show_frames(one_squints, range(3)).step is Step.CAPTURE
    assert list(sitting.show_frames(one_squints, range(3, 6)).under_review) == [RIGHT]
    assert (sitting.answer("accept").step, sitting.workflow.state.eye) == (Step.CAPTURE, LEFT)


def test_swapping_puts_right_a_camera_that_orders_the_eyes_the_other_way(gallery):
    def reversed_order(take):
        return np.hstack([photo(1, LEFT, take), photo(1, RIGHT, take)])

    sitting = Sitting(gallery)
    turn = sitting.show_frames(reversed_order).turn
    sitting.workflow.swap(turn), sitting.workflow.swap(turn)  # a double click swaps once
    sitting.answer("accept")
    assert sitting.show_frames(reversed_order, range(3, 6)).saved == "A"
    assert sides_found(gallery) == [LEFT, RIGHT]


def test_swapping_at_the_second_eye_exchanges_the_two(gallery):
    sitting = Sitting(gallery)
    sitting.show(1, RIGHT), sitting.answer("accept"), sitting.show(1, LEFT)
    sitting.answer("swap"), sitting.answer("accept")
    assert sitting.show(1, RIGHT, range(3, 6)).saved == "A"
    assert sides_found(gallery) == [LEFT, RIGHT]


def first_delivery(camera, mounting=None):
    with Feed(camera, mounting, every_frame=True) as feed:
        return feed.take(30)


@pytest.mark.parametrize("mounting", [Mounting(), Mounting(90), Mounting(180, mirrored=True), Mounting(swapped=True)])
def test_each_camera_of_a_pair_is_set_upright_in_its_own_half(mounting):
    def mounted(side):
        pixels = np.rot90(photo(1, side)[:, ::-1] if mounting.mirrored else photo(1, side), mounting.rotation_deg // 90)
        return ScriptedCamera(lambda _: pixels)

    cameras = [mounted(RIGHT), mounted(LEFT)]
    delivery = first_delivery(CameraPair(*cameras[:: -1 if mounting.swapped else 1]), mounting)
    assert (delivery.pixels == np.hstack([photo(1, RIGHT), photo(1, LEFT)])).all()


def test_a_pair_knows_the_side_of_an_eye_that_is_alone():
    shut = photo(1, RIGHT, openness=0.0)[:400]
    delivery = first_delivery(CameraPair(ScriptedCamera(lambda _: shut), ScriptedCamera(lambda _: photo())))
    assert [eye.eye for eye in FrameAnalyser("live", "").analyse(delivery, 0, STATION).eyes] == [LEFT]


def test_a_pair_of_devices_is_remembered_and_one_of_replays_is_not():
    assert saved_source(remembered_camera("pair:camera:a#1,camera:b#2")) == "pair:camera:a#1,camera:b#2"
    assert saved_source(camera_from("pair:sim,sim")) is None


@pytest.mark.parametrize(
    ("source", "cause"), [("pair:sim", "one comma"), ("pair:sim,a.png", "must be alike"), ("pair:sim,gone", "gone")]
)
def test_a_pair_that_cannot_be_is_named(cli, save, source, cause):
    save("a.png")
    assert cli("capture", "--camera", source, "--out", "out").is_one_line_fault(cause)


def test_capture_takes_both_eyes_and_its_recording_keeps_the_sides(cli, save):
    (
        save("right/1.png", 1, RIGHT),
        save("left/1.png"),
        save("right/2.png", 2, RIGHT),
        save("left/2.png", 2, openness=0.0),
    )
    row = cli("capture", "--camera", "pair:right,left", "--out", "out", "--export", "stills", "--json").row
    assert (row["captured"], row["eyes"]) == (3, ["left", "right"])
    assert [one["eye"] for one in cli("quality", row["session"], "--json").rows] == ["right", "left", "right"]
    (left,) = Path("stills").glob("*left*")
    assert (cli("compare", left, "left/1.png").status, cli("quality", left, "--json").row["usable"]) == (0, True)


def test_the_window_enrols_both_eyes_at_once(operator, gallery):
    page = operator.open(ScriptedCamera(both_alive)).enrol
    operator.begin_enrolment("A")
    operator.until_step(Step.REVIEW)
    assert ("Both eyes captured" in operator.visible_text(), all(box.picture for box in page.pair)) == (True, True)
    operator.press(KEY.Key_Return)
    operator.until(lambda: eyes_of(gallery))
    assert sides_found(gallery) == [LEFT, RIGHT]


def test_an_enrolment_s_frames_are_recorded_with_the_side_that_they_show(gallery):
    sitting = Sitting(gallery)
    sitting.show(1, LEFT)
    state = sitting.answer("accept")
    shown = seen(1, LEFT, 5), seen(1, RIGHT), seen(1, RIGHT, radius=40)
    assert [state.side_of(eye) for eye in shown] == [LEFT, RIGHT, "unknown"]


@pytest.mark.parametrize(
    ("make", "warning"),
    [
        (lambda take: sided_photo(2, LEFT, take), None),
        (lambda take: sided_photo(2, RIGHT, take), "looks_swapped"),
        (lambda take: np.hstack([sided_photo(2, side, take) for side in (LEFT, RIGHT)]), "both_look_swapped"),
        (lambda take: sided_photo(2, LEFT, take)[::-1, ::-1], "looks_upside_down"),
    ],
)
def test_the_review_warns_of_what_the_eye_s_own_shape_says(gallery, make, warning):
    sitting = Sitting(gallery)
    state = sitting.show_frames(make)
    assert (state.step, state.message and state.message.code) == (Step.REVIEW, warning)
    if warning and "swapped" in warning:
        assert sitting.answer("swap").message is None
