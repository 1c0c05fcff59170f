"""How long each action in the window takes, and freezes it, on large inputs: `python -m benchmarks.actions DATA`.

It needs a display. A simulated camera runs throughout.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.driving import Loop, Stopwatch, pause, until
from benchmarks.made_up import filled
from benchmarks.processes import PASSPHRASE
from benchmarks.real import write_manifest
from benchmarks.tables import print_table
from irisdesk import Gallery, analyse
from irisdesk.gallery import Consent
from irisdesk.gui.pages.evaluate.page import PAIRS
from irisdesk.gui.pages.evaluate.views import RatesView
from irisdesk.gui.shell.application import start_qt
from irisdesk.gui.shell.window import Window
from irisdesk.gui.widgets import theme
from irisdesk.station.enrolment import Details, Step
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome
from irisdesk.station.recorder import frame_facts
from irisdesk.synthetic import photograph

_FRAMES_AN_HOUR = 36_000
Action = Callable[[], object]


def record_an_hour(gallery: Gallery) -> None:
    """One small frame, many times."""
    frame = analyse(photograph(3)[120:360:2, 200:440:2])
    facts, template = frame_facts(AnalysedFrame([frame], 0)), frame.template
    assert template
    with gallery.recordings.start() as session, session.file.writing():
        for number in range(_FRAMES_AN_HOUR):
            session.add_frame(number / 10, "", facts, frame.png, [(template.algorithm, template.to_bytes())])


def enrol(window: Window) -> None:
    page = window.enrol
    page.form.submit(Details("Benchmark", "new", "", Consent(True)))
    until(lambda: page.state.step is Step.REVIEW)
    page.accept.click()
    until(lambda: page.state.step is Step.CAPTURE)
    page.reason.box.setText("only one eye is simulated")
    page.missing.click()
    until(lambda: page.state.saved)


def recognise(window: Window) -> None:
    window.open(window.recognise)
    until(lambda: window.recognise.verdict.outcome is Outcome.RECOGNISED)


def actions(window: Window, manifest: Path) -> Iterator[tuple[str, list[Action]]]:
    bridge, people, review, audit, evaluate = window.bridge, window.people, window.review, window.audit, window.evaluate
    folder = manifest.parent
    yield "Load the gallery, with an eye in view", [lambda: None]
    yield "Open a tab", [partial(window.open, page) for page in window.pages if page is not review]
    window.open(window.enrol)
    yield "Enrol one eye", [partial(enrol, window)]
    yield "Recognise it", [partial(recognise, window)]
    yield "Change the theme", [partial(theme.apply, name) for name in ("light", "dark")]
    yield "Present, and stop", [partial(bridge.present, wanted) for wanted in (True, False)]
    window.open(people)
    yield "Scroll the gallery", [people.table.scrollToBottom] * 5
    yield "Search it", [partial(people.search.setText, text) for text in ("9", "049999", "nobody", "")]
    yield "Erase a person, searching the recording", [partial(bridge.erase, "new")]
    yield "Open the recording", [partial(window.open, review)]
    yield "Seek in it", [partial(review.seek, frame) for frame in range(0, _FRAMES_AN_HOUR, 7000)]
    yield "Plot another measure", [partial(review.measure.activated.emit, 3)]
    yield "Record, and stop", [partial(bridge.record, wanted) for wanted in (True, False)]
    window.open(audit)
    yield "Audit", [partial(audit.run, manifest)]
    yield "Choose a list", [partial(audit.which.activated.emit, index) for index in range(audit.which.count())]
    yield "Choose a measure", [partial(audit.measures.measure.activated.emit, index) for index in range(4)]
    yield "Try a limit", [partial(audit.measures.plot.limit.setValue, value) for value in (10, 20, 30)]
    yield "Save the audit", [partial(audit.save_to, folder / "audit")]
    window.open(evaluate)
    evaluate.source.setText(str(manifest))
    yield "Evaluate", [evaluate.evaluate]
    rates = evaluate.shown
    assert isinstance(rates, RatesView)
    yield "Move the threshold", [partial(rates.move_threshold, value) for value in (0.2, 0.3, 0.4)]
    yield "Show the worst pairs", [partial(evaluate.open, PAIRS)]
    yield "Save the evaluation", [partial(evaluate.save, folder / "evaluation")]
    yield "Study ageing", [evaluate.study]


def timed(window: Window, watch: Stopwatch, action: Action) -> tuple[float, float]:
    """Seconds until its jobs are done, and the longest that the window went unanswered."""
    jobs, done = window.bridge.jobs, list[None]()
    pause(0.2)
    watch.reset()
    started = time.monotonic()
    action()
    for _ in range(2):  # a job's result may start another
        jobs.run_long(lambda _: None, lambda _: jobs.run(lambda: None, done.append))
        until(lambda: done, 600)
        done.clear()
    seconds = time.monotonic() - started
    pause(0.2)
    return seconds, watch.longest_gap


def rows(window: Window, manifest: Path) -> Iterator[list[str]]:
    watch = Stopwatch(window)
    for name, steps in actions(window, manifest):
        seconds, freezes = zip(*(timed(window, watch, step) for step in steps), strict=True)
        yield [name, f"{max(seconds):.2f}", f"{1000 * max(freezes):.0f}"]


def main(data: Path, eyes: int, images: int, folder: Path) -> None:
    manifest = write_manifest(folder / "eyes.csv", data, images)
    with Gallery.open(filled(folder / "g.irisdb", eyes), PASSPHRASE) as gallery:
        record_an_hour(gallery)
        application = start_qt()
        window = Window(gallery, folder / "settings.json", Loop(30))
        window.show()
        print_table(["Action", "Seconds", "Longest freeze, ms"], rows(window, manifest))
        window.close()
        application.quit()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--eyes", type=int, default=1_000_000, help="in the gallery")
    parser.add_argument("--images", type=int, default=4_622, help="to audit and evaluate")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        main(arguments.data, arguments.eyes, arguments.images, Path(name))
