"""What the liveness check asks for, and what it has seen."""

from irisdesk.core.messages import Code


class Prompt(Code):
    BLINK = "blink", "Blink, please."
    LOOK_AHEAD = "look_ahead", "Look at the camera."
    LOOK_LEFT = "look_left", "Look to your left."
    LOOK_RIGHT = "look_right", "Look to your right."
    WATCH_THE_SCREEN = "watch_the_screen", "Hold still while the screen brightens."


class Sign(Code):
    BLINK = "blinked", "blinked"
    GAZE = "gaze_moved", "gaze moved against the lids"
    PUPIL = "pupil_changed", "pupil changed size"
    GLINTS = "glints_moved", "glints moved over the iris"
    CHALLENGE = "challenge_answered", "answered the challenge"
    LOOKS_FAKE = "looks_fake", "looks like a print, a screen, a textured lens or an artificial eye"
    LENS = "print_stayed_put", "the pattern stayed put as the pupil moved, as a textured lens does"
    JUDGED_ALONE = "judged_alone", "a still, judged on the image alone"
