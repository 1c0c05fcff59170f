"""The one thing that is asked of the person at the camera. It never tells a name, a score or why they were refused."""

import math
from collections import deque
from dataclasses import dataclass
from statistics import median

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.liveness.codes import Prompt
from irisdesk.quality import Advice
from irisdesk.station.capture import PassedOver
from irisdesk.station.enrolment import EnrolmentState, Step
from irisdesk.station.fitness.guide import GuideState, GuideStep
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, Verdict


class SubjectPrompt(Code):
    """A site's recordings are named after these codes."""

    WAIT = "wait", "Please wait."
    LOOK_HERE = "look_here", "Look here."
    LEFT_EYE = "left_eye", "Show your left eye."
    RIGHT_EYE = "right_eye", "Show your right eye."
    OTHER_EYE = "other_eye", "Show your other eye."
    CLOSER = "closer", "Come closer."
    FURTHER = "further", "Move back a little."
    FIND_FOCUS = "find_focus", "Move slowly forwards and backwards."
    CENTRE = "centre", "Bring your eye into the ring."
    OPEN_WIDE = "open_wide", "Open your eyes wide."
    HOLD_STILL = "hold_still", "Hold still."
    BLINK = "blink", "Please blink."
    GLASSES_OFF = "glasses_off", "Take off your glasses."
    LOOK_LEFT = "look_left", "Look to your left."
    LOOK_RIGHT = "look_right", "Look to your right."
    STEP_AWAY = "step_away", "Move away from the camera."
    MOVE_ABOUT = "move_about", "Keep looking, and move your head slowly."
    SEE_OPERATOR = "see_operator", "Please speak to the operator."
    DONE = "done", "Done. Thank you."


# Any other fault, such as the light, is for the operator to put right while the person holds still.
_FOR_ADVICE = {
    Advice.NO_IRIS: SubjectPrompt.LOOK_HERE,
    Advice.LOOK: SubjectPrompt.LOOK_HERE,
    Advice.CLOSER: SubjectPrompt.CLOSER,
    Advice.FURTHER: SubjectPrompt.FURTHER,
    Advice.CENTRE: SubjectPrompt.CENTRE,
    Advice.GLASSES: SubjectPrompt.GLASSES_OFF,
    Advice.OPEN_WIDER: SubjectPrompt.OPEN_WIDE,
    Advice.PUPIL_ODD: SubjectPrompt.OPEN_WIDE,
    Advice.LITTLE_DETAIL: SubjectPrompt.OPEN_WIDE,
}
_FOR_LIVENESS: dict[Prompt | None, SubjectPrompt] = {
    Prompt.BLINK: SubjectPrompt.BLINK,
    Prompt.LOOK_AHEAD: SubjectPrompt.LOOK_HERE,
    Prompt.LOOK_LEFT: SubjectPrompt.LOOK_LEFT,
    Prompt.LOOK_RIGHT: SubjectPrompt.LOOK_RIGHT,
}
_FOR_SIDE = {Eye.LEFT: SubjectPrompt.LEFT_EYE, Eye.RIGHT: SubjectPrompt.RIGHT_EYE}
_FOR_TEST = {GuideStep.AWAY: SubjectPrompt.STEP_AWAY, GuideStep.MOVE: SubjectPrompt.MOVE_ABOUT}
_UNDECIDED = (Outcome.NOBODY, Outcome.LOOKING, Outcome.PENDING)
_TIMED = (SubjectPrompt.LOOK_LEFT, SubjectPrompt.LOOK_RIGHT)  # a challenge allows little time for the answer
_LEAST_SHOWN_S, _SIDE_SHOWN_S, _DONE_SHOWN_S = 0.8, 2.0, 4.0
_USUAL_DIAMETER, _LARGEST_SHARE = 220.0, 0.6  # pixels, and of the frame's shorter side
_ROOM_OVER_LIMIT = 1.15
_SAME_DISTANCE = 0.08  # as the logarithm of a ratio of diameters
_GOOD_FRAMES_KEPT = 150


@dataclass(frozen=True)
class Guidance:
    prompt: SubjectPrompt = SubjectPrompt.WAIT
    eye: Eye = Eye.UNKNOWN  # the one that is wanted, if it matters
    rings: tuple[complex, ...] = ()  # where irises belong, in the frame's pixels
    diameter: float = 0.0  # of an iris at the right distance
    offset: float = 0.0  # the logarithm of that over the iris's own: above zero is too far away
    in_place: bool = False  # the image is good
    screen_light: float = 0.0  # 0 to 1, for the challenge


class Prompter:
    """Call `guide` for each frame, and a few times a second when none comes."""

    def __init__(self) -> None:
        self._prompt, self._shown_at = SubjectPrompt.WAIT, -math.inf
        self._asked: tuple[object, float] = (None, -math.inf)  # the operator's latest step, and when it began
        self._camera: tuple[str, tuple[int, ...]] | None = None
        self._good_diameters: deque[float] = deque(maxlen=_GOOD_FRAMES_KEPT)

    def guide(self, state: object, analysed: AnalysedFrame | None, advice: Advice, now: float) -> Guidance:
        """`state` is the running workflow's, if there is one, and `advice` the coach's."""
        step = (state.turn, state.step) if isinstance(state, EnrolmentState) else None
        if is_new_step := step != self._asked[0]:
            self._asked = step, now
        if analysed is None:
            self._prompt = SubjectPrompt.WAIT
            return Guidance()
        diameter, seen = self._target_diameter(analysed), analysed.best.quality.values.get("iris_diameter")
        offset = math.log(diameter / seen) if seen else 0.0
        eye = _wanted_eye(state, analysed)
        coaching = self._coaching(analysed, advice, offset)
        prompt = self._in_workflow(state, coaching, eye, advice is not Advice.NO_IRIS, now - self._asked[1])
        is_urgent = is_new_step or prompt in _TIMED or self._prompt in _TIMED or prompt is SubjectPrompt.DONE
        if prompt is not self._prompt and (is_urgent or now - self._shown_at >= _LEAST_SHOWN_S):
            self._prompt, self._shown_at = prompt, now
        light = analysed.liveness_of(analysed.best).screen_light
        return Guidance(self._prompt, eye, _rings(analysed), diameter, offset, advice is Advice.GOOD, light)

    def _target_diameter(self, analysed: AnalysedFrame) -> float:
        """A lens is sharp at one distance, which only this camera's own good images can tell."""
        best = analysed.best
        if (camera := (analysed.camera, best.image.shape)) != self._camera:
            self._camera = camera
            self._good_diameters.clear()
        if best.quality.usable:
            self._good_diameters.append(best.quality.values["iris_diameter"])
        usual = min(_USUAL_DIAMETER, _LARGEST_SHARE * min(best.image.shape))
        least = _ROOM_OVER_LIMIT * best.quality.policy.limits["iris_diameter"].minimum
        return max(median(self._good_diameters or [usual]), least)

    def _coaching(self, analysed: AnalysedFrame, advice: Advice, offset: float) -> SubjectPrompt:
        asked = _FOR_LIVENESS.get(analysed.liveness_of(analysed.best).prompt)
        # A challenge makes the eye do what the coaching would object to.
        if asked and (advice is Advice.GOOD or (advice is Advice.LOOK and asked is not SubjectPrompt.BLINK)):
            return asked
        if advice is not Advice.BLURRED:
            return _FOR_ADVICE.get(advice, SubjectPrompt.HOLD_STILL)
        if not self._good_diameters or abs(offset) < _SAME_DISTANCE:
            return SubjectPrompt.FIND_FOCUS
        return SubjectPrompt.CLOSER if offset > 0 else SubjectPrompt.FURTHER

    @staticmethod
    def _in_workflow(state: object, coaching: SubjectPrompt, eye: Eye, in_view: bool, step_s: float) -> SubjectPrompt:
        side = _FOR_SIDE.get(eye)
        match state:
            case EnrolmentState(saved=saved) if saved and step_s < _DONE_SHOWN_S:
                return SubjectPrompt.DONE
            case EnrolmentState(step=Step.CAPTURE | Step.CONFIRM, message=message):
                if side and (step_s < _SIDE_SHOWN_S or not in_view):
                    return side
                return SubjectPrompt.OTHER_EYE if message and message.code is PassedOver.OTHER_EYE else coaching
            case EnrolmentState():
                return SubjectPrompt.WAIT
            case Verdict(outcome=Outcome.RECOGNISED):
                return SubjectPrompt.DONE
            case Verdict(outcome=outcome) if outcome not in _UNDECIDED:
                # Every refusal looks alike, so that a cheat learns nothing. A better image may still overturn it.
                can_do_better = in_view and coaching not in (SubjectPrompt.HOLD_STILL, SubjectPrompt.BLINK)
                return coaching if can_do_better else SubjectPrompt.SEE_OPERATOR
            case GuideState(step=GuideStep.DONE):
                return SubjectPrompt.WAIT
            case GuideState(step=step):
                return _FOR_TEST.get(step, coaching if in_view else SubjectPrompt.RIGHT_EYE)
        return coaching


def _wanted_eye(state: object, analysed: AnalysedFrame) -> Eye:
    if not isinstance(state, EnrolmentState) or state.both or len(analysed.eyes) > 1:
        return Eye.UNKNOWN
    return state.eye if state.step in (Step.CAPTURE, Step.CONFIRM) else Eye.UNKNOWN


def _rings(analysed: AnalysedFrame) -> tuple[complex, ...]:
    """The middle of the frame, or a ring on either side of it for two eyes."""
    image = analysed.best.image
    middle = complex(image.shape[1], image.shape[0]) / 2
    across = [eye.centre.real for eye in analysed.eyes if eye.segmentation and eye.image is image]
    half = (max(across) - min(across)) / 2 if across else 0
    return (middle - half, middle + half) if half else (middle,)
