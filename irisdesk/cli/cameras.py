"""Commands on cameras, with no window."""

from contextlib import closing, suppress
from functools import cache
from itertools import chain, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from irisdesk.cli.options import CAMERA_HELP, AsJson, Out, PolicyName
from irisdesk.cli.output import ANSWER_IS_NO, emit, tell
from irisdesk.cli.unlock import passphrase_for, unlocker
from irisdesk.core.errors import InputError, IrisdeskError, file_faults

if TYPE_CHECKING:
    from irisdesk.analysis import Analysis
    from irisdesk.cameras import Camera

ModeText = Annotated[
    str | None, typer.Option("--mode", metavar="WxH[:FORMAT]", help="Of a USB camera. Default: the most iris.")
]
Rotate = Annotated[int, typer.Option(metavar="0|90|180|270", help="Clockwise turn that sets frames upright.")]
Mirrored = Annotated[bool, typer.Option("--mirror", help="The camera gives a mirror image.")]


def checked_camera(source: str, mode: str | None = None, wait_if_busy: bool = False) -> "Camera":
    """Tried once, so that a missing camera is reported before anything else is asked for."""
    from irisdesk.cameras import Fault, FaultError, camera_from
    from irisdesk.cameras.device import DeviceCamera
    from irisdesk.cameras.modes import Mode
    from irisdesk.cameras.pair import cameras_in

    wanted = None if mode is None else Mode.parse(mode)
    opener = cache(unlocker)  # made only for a recording, since it loads the whole engine
    with closing(camera_from(source, lambda path: opener().recording(path))) as camera:
        for one in cameras_in(camera):
            if isinstance(one, DeviceCamera):
                one.wanted_mode = wanted
            elif wanted:
                raise InputError(f"{one.name}: --mode is for USB cameras only")
        try:
            camera.open()
        except FaultError as error:
            if not (wait_if_busy and error.fault is Fault.BUSY):
                raise
    if wanted and isinstance(camera, DeviceCamera) and camera.mode and camera.mode.size != wanted.size:
        tell(f"{camera.name}: asked for {wanted}, the driver gives {camera.mode}.")
    return camera


def cameras(
    modes: Annotated[bool, typer.Option("--modes", help="Also list each camera's modes, best first.")] = False,
    source: Annotated[str | None, typer.Option("--test", metavar="SOURCE", help="Test this camera.")] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For the test's report. Default: a new file here.")
    ] = None,
    mode: ModeText = None,
    rotate: Rotate = 0,
    mirror: Mirrored = False,
    as_json: AsJson = False,
) -> None:
    """List cameras and their formats, or test whether one is fit for iris capture."""
    if source is not None:
        _test(source, report, mode, rotate, mirror, as_json)
    elif report or mode or rotate or mirror:
        raise InputError("--report, --mode, --rotate and --mirror go with --test SOURCE")
    else:
        _list(modes, as_json)


def _test(source: str, path: Path | None, mode: str | None, rotate: int, mirror: bool, as_json: bool) -> None:
    from irisdesk.cameras import Feed, Mounting
    from irisdesk.station.fitness.guide import run_guide
    from irisdesk.station.fitness.report import default_report_name

    path, mounting = path or Path(default_report_name()), Mounting(rotate, mirror)
    with file_faults(path):  # before anyone has sat through the test
        if path.exists() or not path.parent.is_dir():
            raise InputError("the file already exists" if path.exists() else "no such folder")
    with Feed(checked_camera(source, mode), mounting, every_frame=True) as feed:
        report = run_guide(feed, tell)
    if not as_json:
        for finding in report.findings:
            emit({}, f"{finding.grade.english:<11}{finding.check.english}: {finding.remark.english}", as_json)
    report.save(path)
    emit(report.to_json() | {"report": str(path)}, f"{report.verdict.english} Report: {path}", as_json)
    if not report.is_usable:
        raise typer.Exit(ANSWER_IS_NO)


def _list(with_modes: bool, as_json: bool) -> None:
    from irisdesk.cameras.discovery import list_devices
    from irisdesk.cameras.modes import ranked

    devices = list_devices()
    for device in devices:
        formats = {code: [f"{width}x{height}" for width, height in sizes] for code, sizes in device.formats.items()}
        row = {
            "index": device.index,
            "name": device.name,
            "path": device.path,
            "id": device.identity,
            "formats": formats,
            "modes": [{"mode": str(mode), "rate": mode.rate or None} for mode in ranked(device.modes)],
        }
        emit(row, f"{device.index}: {device.name} [{' '.join(formats)}] {device.identity}", as_json)
        for mode in ranked(device.modes) if with_modes and not as_json else ():
            emit({}, f"    {mode!s:<16}" + (f"{mode.rate:g} frames a second" if mode.rate else ""), as_json)
    if not devices:
        tell("No camera found. 'irisdesk demo' runs without one.")


def capture(
    source: Annotated[str, typer.Option("--camera", metavar="SOURCE", help=CAMERA_HELP)],
    out: Out,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", min=0.1, help="Default: until the source ends, or Ctrl+C.")
    ] = None,
    export: Annotated[Path | None, typer.Option(metavar="DIR", help="Also save the best stills, unencrypted.")] = None,
    mode: ModeText = None,
    rotate: Rotate = 0,
    mirror: Mirrored = False,
    swap: Annotated[bool, typer.Option("--swap", help="A frame of two eyes has the left eye on its left.")] = False,
    policy_name: PolicyName = "station",
    as_json: AsJson = False,
) -> None:
    """Auto-capture without a window, into an encrypted recording."""
    from irisdesk.cameras import Feed, Mounting, Stills
    from irisdesk.exchange.mirror import Mirror
    from irisdesk.quality import load_policy
    from irisdesk.station.recorder import Recorder
    from irisdesk.station.unattended import UnattendedCapture, deliveries
    from irisdesk.storage.recordings import Recording, new_recording_path

    camera, mounting, policy = checked_camera(source, mode), Mounting(rotate, mirror, swap), load_policy(policy_name)
    path = new_recording_path(out)
    problems: list[str] = []
    passphrase, stills = passphrase_for(path, new=True), export and Mirror(export, [path], [])
    with Feed(camera, mounting, every_frame=True) as feed:
        frames = deliveries(feed, seconds, tell)
        first = next(frames)
        with closing(
            Recorder(Recording(path, passphrase, create=True), "", problems.append, every_frame=True)
        ) as recording:
            run = UnattendedCapture(feed, recording, policy)
            with suppress(KeyboardInterrupt):
                for delivery in takewhile(lambda _: not problems, chain([first], frames)):
                    for shot in run.see(delivery):
                        if stills:
                            side = "" if shot.still.eye == "unknown" else f"-{shot.still.eye}"
                            stills.write(
                                out / f"{path.stem}-{run.tally.captured:04}{side}.png", {"still": _alone(shot.still)}
                            )
    if problems:
        raise IrisdeskError(problems[0])
    for problem in camera.skipped.values() if isinstance(camera, Stills) else ():
        tell(f"Skipped {problem}")
    tally = run.tally
    if tally.upkeep:
        tell(tally.upkeep.english)
    row = {
        "captured": tally.captured,
        "eyes": sorted(tally.sides),
        "frames": tally.frames,
        "advice": tally.advice.english,
        "advice_code": tally.advice,
        "liveness": tally.liveness,
        "upkeep": tally.upkeep,
        "session": str(path),
    }
    emit(
        row, f"Captured {tally.captured} from {tally.frames} frames. {tally.advice.english} Recording: {path}", as_json
    )
    if not tally.captured:
        raise typer.Exit(ANSWER_IS_NO)


def _alone(still: "Analysis") -> bytes:
    """As a PNG file, without the other eye that its frame may show."""
    from irisdesk.exchange.output import Output
    from irisdesk.formats.records import Picture

    if still.eye == "unknown":
        return still.png
    return Output(".png").encode(Picture(still.image, still.eye, history=still.history), still, cut=True)
