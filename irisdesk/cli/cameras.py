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
from irisdesk.core.errors import IrisdeskError

if TYPE_CHECKING:
    from irisdesk.cameras import Camera


def checked_camera(source: str, wait_if_busy: bool = False) -> "Camera":
    """Tried once, so that a missing camera is reported before anything else is asked for."""
    from irisdesk.cameras import Fault, FaultError, camera_from

    opener = cache(unlocker)  # made only for a recording, since it loads the whole engine
    with closing(camera_from(source, lambda path: opener().recording(path))) as camera:
        try:
            camera.open()
        except FaultError as error:
            if not (wait_if_busy and error.fault is Fault.BUSY):
                raise
    return camera


def cameras(as_json: AsJson = False) -> None:
    """List cameras and their formats."""
    from irisdesk.cameras.discovery import list_devices

    devices = list_devices()
    for device in devices:
        formats = {code: [f"{width}x{height}" for width, height in sizes] for code, sizes in device.formats.items()}
        row = {
            "index": device.index,
            "name": device.name,
            "path": device.path,
            "id": device.identity,
            "formats": formats,
        }
        emit(row, f"{device.index}: {device.name} [{' '.join(formats)}] {device.identity}", as_json)
    if not devices:
        tell("No camera found. 'irisdesk demo' runs without one.")


def capture(
    source: Annotated[str, typer.Option("--camera", metavar="SOURCE", help=CAMERA_HELP)],
    out: Out,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", min=0.1, help="Default: until the source ends, or Ctrl+C.")
    ] = None,
    export: Annotated[Path | None, typer.Option(metavar="DIR", help="Also save the best stills, unencrypted.")] = None,
    rotate: Annotated[int, typer.Option(metavar="0|90|180|270", help="Clockwise turn that sets frames upright.")] = 0,
    mirror: Annotated[bool, typer.Option("--mirror", help="The camera gives a mirror image.")] = False,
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

    camera, mounting, policy = checked_camera(source), Mounting(rotate, mirror), load_policy(policy_name)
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
                    if (shot := run.see(delivery)) and stills:
                        stills.write(out / f"{path.stem}-{run.tally.captured:04}.png", {"still": shot.still.png})
    if problems:
        raise IrisdeskError(problems[0])
    for problem in camera.skipped.values() if isinstance(camera, Stills) else ():
        tell(f"Skipped {problem}")
    tally = run.tally
    if tally.upkeep:
        tell(tally.upkeep.english)
    row = {
        "captured": tally.captured,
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
