"""The window's frame rate, latency and endurance: `python -m benchmarks.window [--soak MINUTES]`.

It needs a display, and uses simulated eyes.
"""

import argparse
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np

from benchmarks.driving import Loop, Stopwatch, pause, until
from benchmarks.tables import print_table
from irisdesk.cameras import SimulatedCamera
from irisdesk.cameras.simulated import Scene
from irisdesk.gallery import Consent
from irisdesk.gui.shell.application import start_qt
from irisdesk.gui.shell.window import Window
from irisdesk.service import Gallery
from irisdesk.station import demo
from irisdesk.station.enrolment import Details, Step
from irisdesk.station.recognition import Outcome


def demo_start() -> float:
    """Seconds from starting `irisdesk demo` to its first painted frame."""
    code = """if True:
        import os, irisdesk.cli
        from irisdesk.gui.widgets.image_box import ImageBox
        ImageBox._paint_picture = lambda *_: os._exit(0)
        irisdesk.cli.main(["demo"])
    """
    started = time.monotonic()
    subprocess.run([sys.executable, "-c", code], check=True)
    return time.monotonic() - started


def timings(window: Window) -> list[list[str]]:
    camera, watch, enrol = Loop(60), Stopwatch(window), window.enrol
    demo.enrol_simulated_people(window.bridge.gallery)
    window.bridge.station.use_camera(camera)
    pause(2)
    watch.reset()
    started = time.monotonic()
    pause(10)
    rows = [
        [
            "Frames painted a second, of 60, while recognising",
            f"{len(watch.delays) / (time.monotonic() - started):.1f}",
        ],
        ["Frame to screen, 95th percentile", f"{1000 * np.percentile(watch.delays, 95):.1f} ms"],
    ]
    camera.rate, candidate, named, captured = 30, [], [], []
    for _ in range(7):
        camera.present = False
        until(lambda: window.recognise.verdict.outcome is Outcome.NOBODY)
        pause(1.5)  # until the station idles
        camera.present = True
        candidate.append(until(lambda: window.recognise.verdict.subject))
        named.append(candidate[-1] + until(lambda: window.recognise.verdict.outcome is Outcome.RECOGNISED))
    window.open(enrol)
    enrol.form.submit(Details("Benchmark", "new", "", Consent(True)))
    until(lambda: enrol.state.step is Step.REVIEW)
    for _ in range(7):
        enrol.retry.click()
        captured.append(
            until(lambda: enrol.state.step is Step.CAPTURE) + until(lambda: enrol.state.step is Step.REVIEW)
        )
    rows += [
        [name, f"{np.median(times):.2f} s"]
        for name, times in (
            ("Eye in view to its candidate", candidate),
            ("Eye in view to a name, with liveness", named),
            ("A live, good eye to its capture", captured),
        )
    ]

    camera.present = False
    watch.stop()
    window.open(window.recognise)
    pause(3)
    used, started = time.process_time(), time.monotonic()
    pause(8)
    share = (time.process_time() - used) / (time.monotonic() - started)
    return [
        *rows,
        ["CPU with nobody there, at 30 frames a second", f"{share:.0%} of a core"],
    ]


def two_eye_enrolments(window: Window) -> list[list[str]]:
    """The simulator itself is the camera, so the wait for a blink counts. The operator accepts at once."""
    enrol, seconds = window.enrol, []
    window.open(enrol)
    enrol.abandon()
    for person in range(20, 27):
        until(lambda: enrol.state.step is Step.DETAILS)
        window.bridge.station.use_camera(SimulatedCamera(Scene(person=person, both=True)))
        started = time.monotonic()
        enrol.form.submit(Details("Benchmark", f"both {person}", "", Consent(True)))
        until(lambda: enrol.state.step is Step.REVIEW)
        assert len(enrol.state.under_review) == 2
        enrol.accept.click()
        until(lambda: enrol.state.saved)
        seconds.append(time.monotonic() - started)
    return [["Both eyes, from Start to saved", f"{np.median(seconds):.1f} s; {max(seconds):.1f} s at worst"]]


def soak(window: Window, minutes: float, enrolments: int = 200) -> list[list[str]]:
    """Enrols and recognises one simulated person after another."""
    camera, enrol, started, rows = SimulatedCamera(), window.enrol, time.monotonic(), []
    window.bridge.station.use_camera(camera)
    for person in range(1, enrolments + 1):
        camera.direct(person=100 + person)
        window.open(enrol)
        enrol.form.submit(Details("Benchmark", str(person), "", Consent(True)))
        until(lambda: enrol.state.details)
        while enrol.state.details:
            if (step := enrol.state.step) in (Step.TIMED_OUT, Step.NOT_CONFIRMED):
                enrol.abandon()
            else:
                (enrol.accept if step is Step.REVIEW else enrol.overrule).click()
            pause(0.05)
        window.open(window.recognise)
        pause(max(1, started + 60 * minutes * person / enrolments - time.monotonic()))
        if person % (enrolments // 10) == 0:
            resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
            rows.append(
                [
                    f"{(time.monotonic() - started) / 60:.0f}",
                    f"{len(window.bridge.gallery.people)}",
                    f"{resident:.0f}",
                    f"{threading.active_count()}",
                ]
            )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="enrol 200 people over this long (Linux)")
    minutes = parser.parse_args().soak
    start = (
        [] if minutes else [["`irisdesk demo` to live video", f"{np.median([demo_start() for _ in range(3)]):.2f} s"]]
    )
    application = start_qt()
    with Gallery.throwaway() as gallery:
        window = Window(gallery, None, SimulatedCamera(Scene(person=None)))
        window.show()
        if minutes:
            print_table(["Minutes", "People enrolled", "Resident MB", "Threads"], soak(window, minutes))
        else:
            print_table(["In the window", "Measured"], start + timings(window) + two_eye_enrolments(window))
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
