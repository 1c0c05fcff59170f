from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import cv2
import numpy as np
import pytest

from irisdesk import analyse
from irisdesk.cameras import Origin, SimulatedCamera
from irisdesk.cameras.simulated import SCENES
from irisdesk.liveness import Challenge, Liveness, State, Tracker
from irisdesk.liveness.codes import Prompt, Sign
from irisdesk.liveness.evidence import LifeSigns
from irisdesk.liveness.motion import EyePose
from irisdesk.quality import STATION
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.capture import PassedOver
from irisdesk.station.enrolment import Details, EnrolmentWorkflow, Step
from irisdesk.station.recognition import Outcome, RecognitionWorkflow
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, photograph, render
from irisdesk.synthetic.lenses import wearing_lens
from irisdesk.synthetic.presentations import ATTACKS, moved_about
from irisdesk.synthetic.subjects import cheating, living
from irisdesk.synthetic.texture import grain
from tests.support.eyes import LEFT, RIGHT, Presenter, frame_of, photo, seen
from tests.support.galleries import VERBAL

STEADY = {"centre": 320 + 240j, "radius": 110, "roll": 0, "gaze": 0j, "dilation": 0.4, "openness": 1}


def posed(person=1, eye=LEFT, **changes):
    return photo(person, eye, **STEADY | changes)


def blink(person=1, eye=LEFT):
    return [posed(person, eye, openness=value) for value in (1, 1, 1, 0.55, 0, 0, 0.5, 0.6, 1, 1)]


@cache
def fake(attack):
    return SimulatedCamera(SCENES[attack], seed=1).read().pixels


class Watcher:
    def __init__(self, challenge=Challenge.NONE):
        self.observer, self.count = FrameAnalyser(Origin.LIVE, "", challenge), 0

    def watch(self, frames):
        """The liveness after each frame."""
        found = []
        for pixels in frames:
            self.count += 1
            self.analysed = self.observer.observe(pixels, self.count / 30, STATION)
            found.append(self.analysed.liveness_of(self.analysed.best))
        return found


@pytest.mark.parametrize("attack", ATTACKS)
def test_each_simulated_attack_is_suspect(cli, attack):
    assert analyse(fake(attack)).presentation == "suspect"
    row = cli("capture", "--camera", f"sim:{attack}", "--seconds", "0.6", "--out", "out", "--json").row
    assert (row["captured"], row["liveness"], row["advice_code"]) == (0, "suspect", PassedOver.FAKE)


@pytest.mark.parametrize("detector", ["default", "baseline"])
def test_both_detectors_tell_a_screen_from_eyes(cli, save, detector):
    files = [save(f"{person}.png", person) for person in range(1, 7)] + [save("screen.png", fake("screen"))]
    rows = cli("quality", *files, "--detector", detector, "--json").rows
    assert [row["presentation"] for row in rows] == ["bona_fide"] * 6 + ["suspect"]


def test_a_suspect_still_is_refused_or_flagged_by_every_command(cli, save):
    real, printed = save("real.png"), save("in/A/print.png", fake("print"))
    enrol = ("enroll", printed, "--subject", "A", "--eye", "left", "--json")
    assert "looks like a print" in cli(*enrol, "--exception", "any").row["reason"]
    cli("enroll", real, "--subject", "A", "--eye", "left")
    assert cli("compare", real, printed, "--json").row["presentation"] == "suspect"
    assert cli("audit", "in", "--out", "out", "--json").row["suspect_presentation"] == 1
    for command in (("verify", printed, "--subject", "A"), ("identify", printed)):
        refused = cli(*command, "--json")
        assert (refused.status, refused.row["presentation"], refused.row["distance"]) == (1, "suspect", None)
        assert cli(*command, "--override", "known lens").status == 0
    assert cli(*enrol, "--override", "known lens").row["enrolled"]
    details = [row["detail"] for row in cli("gallery", "log", "--json").rows]
    assert (details.count("outcome: refused_as_fake"), details.count("check: liveness; reason: known lens")) == (2, 3)


@pytest.mark.parametrize(
    ("frames", "signs"),
    [
        (blink, {Sign.BLINK}),
        (lambda: [posed()] * 2 + [posed(gaze=0.3 + 0j, centre=377 + 240j)] * 3, {Sign.GAZE, Sign.GLINTS}),
        (lambda: [posed()] * 5 + [posed(dilation=0.32)] * 4, {Sign.PUPIL}),
    ],
    ids=["blink", "gaze", "pupil"],
)
def test_each_sign_of_life(frames, signs):
    first, *_, last = Watcher().watch(frames())
    assert (first.state, first.prompt) == (State.UNKNOWN, Prompt.BLINK)
    assert (last.state, set(last.reasons)) == (State.LIVE, signs)


@pytest.mark.parametrize("seed", range(3))
def test_a_photograph_that_is_moved_about_is_never_live(seed):
    frames = (pixels for _, pixels in moved_about(photo(seed + 1), seed, seconds=8, rate=12))
    assert {liveness.state for liveness in Watcher().watch(frames)} == {State.UNKNOWN}


@pytest.mark.parametrize("seed", range(3, 6))
def test_nor_is_a_tight_crop_whose_edges_swing_through_the_frame(seed):
    crop = photo(shape=(280, 320), centre=160 + 140j)
    assert {
        liveness.state for liveness in Watcher().watch(pixels for _, pixels in moved_about(crop, seed, seconds=8))
    } == {State.UNKNOWN}


def signs_from_motion(frames):
    """What the tracker finds when the single-image check has been fooled."""
    tracker = Tracker()
    for time, pixels in frames:
        eye = analyse(pixels)
        template = eye.template and replace(eye.template, suspect=False)
        liveness = tracker.see(time, pixels, eye.segmentation, template, eye.quality.usable)
    return liveness


@pytest.mark.parametrize("seed", [1, 2])
def test_given_equal_time_an_honest_subject_is_live_and_a_cheat_is_not(seed):
    assert signs_from_motion(living(seed, seconds=2.5, rate=20)).state is State.LIVE
    assert signs_from_motion(cheating(seed, seconds=2.5, rate=20)).state is State.UNKNOWN


def reflex(anatomy, window=1.0):
    """The pupil narrows, with the head on a chin rest."""
    rng = np.random.default_rng(0)
    wide, narrow = (
        render(anatomy, Pose(180 + 150j, 105, dilation=size), Lighting(), (300, 360)) for size in (0.44, 0.34)
    )
    for count, scene in enumerate([wide] * 5 + [narrow] * 8):
        yield count / 30, Sensor().expose(scene.radiance * window, rng)


@pytest.mark.parametrize(("person", "style"), [(1, "specks"), (2, "fibres"), (4, "dashes")])
def test_a_lens_is_told_by_its_print_staying_put(person, style):
    bare = Person(person).anatomy(LEFT)
    worn = signs_from_motion(reflex(wearing_lens(bare, np.random.default_rng(person), style)))
    assert (worn.state, worn.reasons) == (State.SUSPECT, (Sign.LENS,))
    assert signs_from_motion(reflex(bare)).reasons == (Sign.PUPIL,)


@pytest.mark.parametrize("person", [1, 2, 3])
def test_dirt_on_the_window_is_not_taken_for_a_lens(person):
    dirt = 1 + 0.04 * grain(np.random.default_rng(0), (300, 360), 2.5)
    assert signs_from_motion(reflex(Person(person).anatomy(LEFT), dirt)).state is State.LIVE


def test_a_pupil_reflex_is_life_in_a_hazy_close_up_with_no_lids_or_glints():
    def close_up(dilation):
        pixels = photograph(
            1, shape=(250, 330), light=Lighting(glints=np.zeros(0)), **STEADY | pose | {"dilation": dilation}
        )
        return (70 + 0.72 * pixels).astype(np.uint8)

    pose = {"centre": 165 + 125j, "radius": 140, "openness": 1.3}
    states = Watcher().watch([close_up(0.42)] * 5 + [close_up(0.32)] * 4)
    assert (states[-1].state, states[-1].reasons) == (State.LIVE, (Sign.PUPIL,))


def test_a_lid_that_the_segmenter_only_imagines_is_not_a_blink():
    eye, evidence = seen(), LifeSigns()
    pose = EyePose.of(eye.image, eye.segmentation, 0)
    heights = (0.9, 0.9, 0.9, 0.3, 0.2, 0.3, 0.9, 0.9)
    assert not any(evidence.add(count / 30, replace(pose, lid=lid), True) for count, lid in enumerate(heights))


def test_covering_a_photograph_is_not_a_blink():
    def card(edge):
        return cv2.rectangle(posed().copy(), (0, 0), (640, edge), 110, -1)

    frames = [card(edge) for edge in (0, 0, 0, 200, 225, 480, 225, 200, 0, 0)]
    assert Watcher().watch(frames)[-1].state is State.UNKNOWN


@pytest.mark.parametrize("between", [[], [0] * 3], ids=["at once", "behind a blink"])
def test_blinking_and_then_showing_a_photograph_gains_nothing(between):
    watcher = Watcher()
    assert watcher.watch(blink())[-1].state is State.LIVE
    watcher.watch([posed(openness=value) for value in between])
    assert {liveness.state for liveness in watcher.watch([posed(2)] * 5)} == {State.UNKNOWN}


def test_liveness_ends_when_the_iris_is_lost():
    watcher = Watcher()
    watcher.watch(blink())
    assert watcher.watch([posed(openness=0)] * 20 + [posed()])[-1].state is State.UNKNOWN


def test_a_live_eye_does_not_vouch_for_a_photograph_beside_it():
    watcher = Watcher()
    watcher.watch(np.hstack([posed(1, RIGHT, dilation=size), posed(2)]) for size in [0.4] * 5 + [0.32] * 4)
    assert {eye.eye: watcher.analysed.trusts(eye) for eye in watcher.analysed.eyes} == {RIGHT: True, LEFT: False}


def test_an_override_holds_for_one_iris_only():
    watcher = Watcher()
    watcher.watch([fake("lens")])
    watcher.observer.override(watcher.analysed, "prescribed lens")
    watcher.watch([fake("lens")])
    assert watcher.analysed.trusts(watcher.analysed.best)
    watcher.watch([posed(2), fake("lens")])
    assert not watcher.analysed.trusts(watcher.analysed.best)


def challenged(challenge, obedience, seconds):
    camera, watcher = SimulatedCamera(seed=3), Watcher(challenge)
    for _ in range(30 * seconds):
        (liveness,) = watcher.watch([camera.read().pixels])
        camera.react(
            obedience * {Prompt.LOOK_LEFT: 1, Prompt.LOOK_RIGHT: -1}.get(liveness.prompt, 0),
            obedience * liveness.screen_light,
        )
        yield liveness


@pytest.mark.parametrize("challenge", [Challenge.LOOK, Challenge.LIGHT])
def test_a_challenge_is_passed_only_by_answering_it(challenge):
    assert any(liveness.state is State.LIVE for liveness in challenged(challenge, 1, 40))
    assert not any(liveness.state is State.LIVE for liveness in challenged(challenge, -1, 6))


def test_the_light_rises_and_falls_slowly_and_rests():
    tracker, eye = Tracker(Challenge.LIGHT), analyse(posed())
    shown = eye.image, eye.segmentation, eye.template, eye.quality.usable
    levels = [tracker.see(count / 30, *shown).screen_light for count in range(300)]
    assert max(levels) == 1
    assert max(abs(after - before) for before, after in pairwise(levels)) < 0.04
    runs = [(lit, len(list(run))) for lit, run in groupby(levels, bool)]
    assert min(length for lit, length in runs[1:-1] if not lit) >= 90


def test_a_name_waits_for_a_sign_of_life(gallery):
    gallery.enroll("A", LEFT, seen(take=9))
    sitting = Presenter(RecognitionWorkflow(gallery), 0.04)
    sitting.liveness = Liveness()
    verdict = sitting.show(1, takes=range(8))
    assert (verdict.outcome, verdict.subject, verdict.refresh) == (Outcome.PENDING, "A", None)
    assert [entry.action for entry in gallery.log.entries()] == ["enrol"]
    sitting.workflow.see(frame_of([analyse(fake("print"))], sitting.now, Liveness(State.SUSPECT)))
    assert (sitting.workflow.state.outcome, sitting.workflow.state.subject) == (Outcome.SUSPECT, None)
    sitting.liveness = Liveness(override="seen in person")
    assert sitting.show(1).outcome is Outcome.RECOGNISED
    assert [entry.detail for entry in gallery.log.entries()[1:]] == [
        "outcome: refused_as_fake; origin: live",
        "check: liveness; reason: seen in person",
        "outcome: match; origin: live",
    ]


def test_enrolment_waits_for_a_sign_of_life(gallery):
    sitting = Presenter(EnrolmentWorkflow(gallery))
    sitting.workflow.begin(sitting.workflow.state.turn, Details("Op", "A", "", VERBAL))
    sitting.liveness = Liveness()
    sitting.show(1, takes=range(6)), sitting.show(1, takes=[0], radius=44)
    state = sitting.wait(21)
    assert (state.step, state.message, state.shot) == (Step.TIMED_OUT, PassedOver.NOT_LIVE.about(), None)
    sitting.workflow.retry(sitting.workflow.state.turn)
    sitting.liveness = replace(sitting.liveness, override="cannot blink")
    sitting.show(1)
    (
        sitting.workflow.accept(sitting.workflow.state.turn),
        sitting.workflow.mark_missing(sitting.workflow.state.turn, "patch"),
    )
    assert sitting.show(1, takes=range(3, 6)).saved == "A"
    assert "check: liveness; reason: cannot blink" in [entry.detail for entry in gallery.log.entries()]
