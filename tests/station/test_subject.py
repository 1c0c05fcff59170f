import sys
import threading
import time
import wave
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from irisdesk.liveness import Liveness
from irisdesk.liveness.codes import Prompt
from irisdesk.quality import STATION, Advice, Quality
from irisdesk.station.capture import PassedOver
from irisdesk.station.enrolment import Details, EnrolmentState, Step
from irisdesk.station.frames import Coach
from irisdesk.station.gauging import SteadyQuality
from irisdesk.station.recognition import Outcome, Verdict
from irisdesk.station.subject import speaker
from irisdesk.station.subject.language import SubjectLanguage
from irisdesk.station.subject.prompts import Guidance, Prompter, SubjectPrompt
from irisdesk.station.subject.speaker import Command, SoundTrouble, Speaker, run
from irisdesk.station.subject.tones import SpeechTimer, Tone, ToneTimer
from tests.support.eyes import LEFT, LIVE, RIGHT, frame_of, small
from tests.support.galleries import VERBAL
from tests.support.waiting import eventually

ENROLLING = EnrolmentState(Step.CAPTURE, 1, Details("Op", "A", "", VERBAL), RIGHT)


def frame(now=0.0, liveness=LIVE, **values):
    eye = small()
    return frame_of(
        [replace(eye, quality=replace(eye.quality, values={**eye.quality.values, **values}))], now, liveness
    )


def asked(prompter, now, state=None, **values):
    analysed = frame(now, **values)
    return prompter.guide(state, analysed, analysed.best.quality.advice_code, now).prompt


def test_a_blurred_eye_is_sent_towards_the_distance_at_which_this_camera_was_sharp():
    prompter = Prompter()
    assert asked(prompter, 0, focus=1, iris_diameter=120) is SubjectPrompt.FIND_FOCUS
    assert asked(prompter, 1, iris_diameter=150) is SubjectPrompt.HOLD_STILL
    blurred = [asked(prompter, now, focus=1, iris_diameter=size) for now, size in ((2, 120), (3, 190), (4, 152))]
    assert blurred == ["closer", "further", "find_focus"]


def test_a_prompt_stays_long_enough_to_be_read_but_a_challenge_does_not_wait():
    prompter = Prompter()
    assert [asked(prompter, 0, glare=50), asked(prompter, 0.3), asked(prompter, 0.9)] == [
        "glasses_off",
        "glasses_off",
        "hold_still",
    ]
    assert asked(prompter, 1, liveness=Liveness(prompt=Prompt.LOOK_LEFT), gaze=40) is SubjectPrompt.LOOK_LEFT


def test_an_enrolment_names_the_eye_and_asks_for_the_other_if_it_gets_the_same_again():
    prompter, same_again = Prompter(), replace(ENROLLING, message=PassedOver.OTHER_EYE.about())
    states = [EnrolmentState(), ENROLLING, ENROLLING, same_again, replace(ENROLLING, step=Step.REVIEW)]
    prompts = [asked(prompter, 3 * number, state) for number, state in enumerate(states)]
    assert prompts == ["wait", "right_eye", "hold_still", "other_eye", "wait"]
    two_eyes = frame_of([replace(small(), eye=side) for side in (LEFT, RIGHT)], 0)
    assert Prompter().guide(ENROLLING, two_eyes, Advice.GOOD, 0).prompt is SubjectPrompt.HOLD_STILL


def test_every_refusal_looks_the_same_to_the_subject():
    refusals = set(Outcome) - {Outcome.NOBODY, Outcome.LOOKING, Outcome.PENDING, Outcome.RECOGNISED}
    assert {asked(Prompter(), 0, Verdict(outcome)) for outcome in refusals} == {SubjectPrompt.SEE_OPERATOR}
    assert asked(Prompter(), 0, Verdict(Outcome.RECOGNISED)) is SubjectPrompt.DONE


@pytest.mark.parametrize(
    "moments",
    [
        [(Verdict(), "look_here", False), (Verdict(), "closer", True), (Verdict(), "done", True), (None, "wait", True)],
        [(ENROLLING, "closer", True), (ENROLLING, "wait", False), (None, "wait", False), (EnrolmentState(), "wait", 0)],
        [(ENROLLING, "closer", True), (EnrolmentState(), "done", True), (EnrolmentState(), "wait", False)],
        [(Verdict(), "look_here", False), (Verdict(), "see_operator", True), (Verdict(), "look_here", False)],
    ],
    ids=["recognised", "cancelled", "enrolled", "gone"],
)
def test_a_language_lasts_until_its_persons_turn_is_over(moments):
    language, codes = SubjectLanguage("fr"), []
    language.choose("sw")
    for minute, (state, prompt, in_view) in enumerate(moments):
        language.follow(state, SubjectPrompt(prompt), in_view, 60 * minute)
        codes.append(language.code)
    assert codes == [*["sw"] * (len(moments) - 1), "fr"]


def test_tones_tell_the_way_and_quicken_towards_the_right_distance(tmp_path):
    def heard(guidance):
        timer = ToneTimer()
        return [tone for now in np.arange(0, 6, 0.05) if (tone := timer.due(guidance, now))]

    far, near = (heard(Guidance(SubjectPrompt.CLOSER, offset=offset)) for offset in (0.7, 0.1))
    assert (set(far + near), len(near) > 2 * len(far)) == ({Tone.CLOSER}, True)
    assert set(heard(Guidance(SubjectPrompt.FURTHER, offset=-0.3))) == {Tone.FURTHER}
    assert heard(Guidance(SubjectPrompt.HOLD_STILL, in_place=True)) == [Tone.IN_PLACE]
    assert (heard(Guidance(SubjectPrompt.DONE)), heard(Guidance())) == ([Tone.DONE], [])
    Tone.CLOSER.save(tmp_path / "tone.wav")
    with wave.open("tone.wav") as file:
        notes = np.frombuffer(file.readframes(file.getnframes()), np.int16).reshape(2, -1)
        pitches = abs(np.fft.rfft(notes)).argmax(axis=1) * file.getframerate() / notes.shape[1]
    assert pitches == pytest.approx(Tone.CLOSER.value, abs=12)


def test_a_prompt_is_said_twice_at_most_and_never_to_an_empty_room():
    timer = SpeechTimer()
    assert [now for now in range(60) if timer.is_due(SubjectPrompt.LOOK_HERE, "en", now >= 10, now)] == [10, 17]


def test_a_sites_recording_comes_before_the_voice_and_a_bad_one_is_named(tmp_path, monkeypatch):
    commands, troubles = [], []
    monkeypatch.setattr(speaker, "run", lambda command, _: not commands.append(command) and not command.input)
    Path("sw").mkdir()
    Tone.DONE.save(tmp_path / "sw" / "closer.wav")
    Path("sw/blink.wav").write_text("an MP3 under another name")
    sounding = Speaker(troubles.append)
    for prompt in (SubjectPrompt.CLOSER, SubjectPrompt.BLINK, SubjectPrompt.DONE):
        sounding.say(prompt, f"said {prompt}", "sw", tmp_path)
    eventually(lambda: len(commands) == 3)
    sounding.close()
    assert [command.input or Path(command.arguments[-1]).name for command in commands] == [
        "closer.wav",
        "said blink",
        "said done",
    ]
    assert [trouble.code for trouble in troubles] == [SoundTrouble.BAD_RECORDING, SoundTrouble.NO_VOICE]
    assert "blink.wav: save it as" in troubles[0].english


def test_a_player_that_is_missing_fails_or_hangs_holds_nothing_up(monkeypatch):
    def python(code):
        return Command((sys.executable, "-S", "-c", code))

    results = [run(one, threading.Event()) for one in (Command(("./absent",)), python("1 / 0"), python("pass"))]
    assert results == [False, False, True]
    monkeypatch.setattr(speaker, "run", run)
    hanging = python("open('started', 'w'); import time; time.sleep(2); open('finished', 'w')")
    monkeypatch.setattr(speaker, "play_command", lambda _: hanging)
    sounding = Speaker(print)
    sounding.sound(Tone.CLOSER)
    eventually(Path("started").exists)
    sounding.close()
    time.sleep(0.05)
    assert not Path("finished").exists()


def test_the_gauges_hold_through_a_blink_and_agree_with_the_instruction():
    shut = frame_of([replace(small(), quality=Quality({}, 0, STATION))], 0)
    blink = [frame(usable_iris_area=30), shut, shut, frame(usable_iris_area=30)]
    coach, steady, shown = Coach(), SteadyQuality(), []
    for number, analysed in enumerate([*[frame()] * 12, *blink, *[frame()] * 12, *[frame(glare=50)] * 14]):
        analysed = replace(analysed, time=number / 15)
        advice = coach.advise(analysed)
        shown.append(steady.see(analysed, advice))
        assert shown[-1].advice_code is advice
    assert (all(quality.usable for quality in shown[:28]), shown[-1].advice_code) == (True, Advice.GLASSES)


@pytest.mark.parametrize("in_frame", [70, 85])
def test_the_gauges_show_the_higher_limit_that_an_enrolment_is_waiting_for(in_frame):
    analysed = frame(in_frame=in_frame)
    for to_enrol, passed in ((False, True), (True, False)):
        shown = SteadyQuality().see(analysed, Coach().advise(analysed, to_enrol))
        assert shown.measures["in_frame"].passed is passed


def test_a_slow_blink_adds_no_failing_gauge_to_another_fault():
    steady = SteadyQuality()
    for now, area in enumerate([100, 30, 30, 30]):
        shown = steady.see(frame(now / 10, iris_diameter=80, usable_iris_area=area), Advice.CLOSER)
        assert shown.values["usable_iris_area"] == 100
