"""The manual's pictures and the README's animation: `python -m benchmarks.screenshots [FOLDER]`.

It needs a display, and uses the demo's simulated eyes.
"""

import argparse
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QWidget

from benchmarks.driving import pause, until
from irisdesk.cameras import SimulatedCamera
from irisdesk.formats.roster import RosterFile, RosterRow
from irisdesk.gallery import Consent
from irisdesk.gui.shell.application import demo_window, start_qt
from irisdesk.gui.shell.window import Window
from irisdesk.gui.widgets import theme
from irisdesk.service import Gallery
from irisdesk.station import demo
from irisdesk.station.enrolment import Details, Step
from irisdesk.station.recognition import Outcome

_WINDOW, _PROJECTOR = (1280, 820), (1024, 768)
_ANIMATION_WIDTH, _COLOURS, _GREY_STEP = 760, 96, 6
_FRAMES_A_SCENE, _FRAME_MS, _LAST_FRAME_MS = 6, 250, 1200


def grabbed(widget: QWidget) -> Image.Image:
    return ImageQt.fromqimage(widget.grab().toImage()).convert("RGB")


def stills(window: Window, camera: SimulatedCamera, folder: Path) -> None:
    until(lambda: window.recognise.verdict.outcome is Outcome.RECOGNISED)
    pause(1)
    until(lambda: window.live.view and window.live.view.analysed.best.quality.score > 80)
    grabbed(window).save(folder / "recognise.png", optimize=True)
    camera.direct(person=demo.STRANGERS[0])
    window.open(window.enrol)
    window.enrol.form.submit(Details("Operator", "SIM-09", "Simulated person 9", Consent(True)))
    until(lambda: window.enrol.state.step is Step.REVIEW)
    pause(0.3)
    grabbed(window).save(folder / "enrol.png", optimize=True)
    window.enrol.abandon()


def the_list(window: Window, folder: Path) -> None:
    """It comes last, since a list brings the Site tab."""
    fields = ({"Village": "North", "Card": str(880_000 + number)} for number in range(300))
    rows = [RosterRow(at, f"P-{at:03}", f"Simulated person {at}", own) for at, own in enumerate(fields, 1)]
    window.bridge.gallery.roster.add(RosterFile(Path("list.csv"), rows))
    window.bridge.gallery_changed.emit()
    window.resize(*_WINDOW)
    window.open(window.enrol)
    until(lambda: bool(window.enrol.form.finder.table.listed.rows))
    pause(2)
    grabbed(window).save(folder / "roster.png", optimize=True)


def animation(window: Window, camera: SimulatedCamera, folder: Path) -> None:
    """An enrolled eye, a stranger's and a print, on the Explain tab."""
    board, frames = window.explain.board, []
    window.resize(*_PROJECTOR)
    window.open(window.explain)

    def film(person: int, attack: str, headline: str) -> None:
        camera.direct(person=person, attack=attack)
        for _ in range(_FRAMES_A_SCENE):
            pause(_FRAME_MS / 1000)
            until(lambda: headline in board.headline.text and board.shown and board.shown.probe.template)
            frame = grabbed(board)
            frame.thumbnail((_ANIMATION_WIDTH, _ANIMATION_WIDTH), Image.Resampling.LANCZOS)
            frames.append(frame)

    film(demo.ENROLLED[0], "", "✓")
    film(demo.STRANGERS[3], "", "Not recognised")
    film(demo.ENROLLED[0], "print", "Possible fake")
    # With one palette and no dither, what stays still costs nothing after the first frame.
    scenes = Image.new("RGB", (frames[0].width, 3 * frames[0].height))
    for index, frame in enumerate(frames[::_FRAMES_A_SCENE]):
        scenes.paste(frame, (0, index * frame.height))
    palette = scenes.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    greys = [level for level in range(0, 256, _GREY_STEP) for _ in "RGB"]  # for the eye, which would be tinted
    palette.putpalette([*(palette.getpalette() or [])[: 3 * _COLOURS], *greys])
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = ([_FRAME_MS] * (_FRAMES_A_SCENE - 1) + [_LAST_FRAME_MS]) * 3
    first.save(folder / "explain.gif", save_all=True, append_images=others, duration=durations, loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "docs" / "images")
    folder, application, camera = parser.parse_args().folder, start_qt(), SimulatedCamera(seed=1)
    with Gallery.throwaway("Operator") as gallery:
        window = demo_window(gallery, camera)
        theme.apply("dark")
        window.resize(*_WINDOW)
        window.show()
        until(window.status.progress.isVisible)
        while not gallery.people.find(f"SIM-{demo.CROWD[-1]}"):
            pause(0.5)
        stills(window, camera, folder)
        animation(window, camera, folder)
        camera.direct(attack="")
        the_list(window, folder)
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
