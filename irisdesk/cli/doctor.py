"""`irisdesk doctor`"""

import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

import typer

from irisdesk.cli.options import AsJson
from irisdesk.cli.output import ANSWER_IS_NO, emit
from irisdesk.core.errors import IrisdeskError

if TYPE_CHECKING:
    from irisdesk.recognition import Template

Diagnosis = tuple[str, str]  # ok, note or problem; and what was found, with its fix


def _display() -> Diagnosis:
    from irisdesk.gui.shell.preflight import check_display, check_libraries

    check_libraries()
    check_display()
    return "ok", "the window's libraries load, and there is a display"


def _cameras() -> Diagnosis:
    from irisdesk.cameras.device import DeviceCamera
    from irisdesk.cameras.discovery import list_devices

    working = []
    for device in list_devices():
        camera = DeviceCamera(device.identity)
        try:
            camera.open()
        finally:
            camera.close()
        working.append(f"{device.name} ({camera.mode})")
    return ("ok", ", ".join(working)) if working else ("note", "none found; plug one in, or try 'irisdesk demo'")


def _keyring() -> Diagnosis:
    import keyring.backends.fail

    if isinstance(ring := keyring.get_keyring(), keyring.backends.fail.Keyring):
        fix = "install gnome-keyring or kwalletmanager" if sys.platform == "linux" else "unlock the system's"
        return "note", f"none, so passphrases cannot be remembered; {fix}, or set IRISDESK_PASSPHRASE"
    return "ok", ring.name


def _processor() -> Diagnosis:
    from llvmlite import binding

    features = {name for name, present in binding.get_host_cpu_features().items() if present}
    if features & {"avx2", "neon"}:
        return "ok", "it has the vector instructions that video and searching need"
    return "note", "no AVX2, so video may lag; in a virtual machine, pass the host's CPU type through"


@cache
def _simulated_eyes() -> "list[Template]":
    """One eye twice, and another."""
    from irisdesk import analyse
    from irisdesk.synthetic import photograph

    eyes = [analyse(photograph(person, take=take)) for person, take in ((1, 0), (1, 1), (2, 0))]
    if len(templates := [eye.template for eye in eyes if eye.template]) < len(eyes):
        raise IrisdeskError("it finds no iris in a simulated eye; reinstall irisdesk")
    return templates


def _engine() -> Diagnosis:
    from irisdesk import compare

    same, again, other = _simulated_eyes()
    if compare(same, again).match and not compare(same, other).match:
        return "ok", "it tells two simulated eyes apart"
    return "problem", "it gives wrong answers on simulated eyes; reinstall irisdesk"


def _index() -> Diagnosis:
    """A small gallery never loads FAISS, so a broken copy would show only once the gallery had grown."""
    import numpy as np

    from irisdesk.recognition.index import Index
    from irisdesk.recognition.sketch import sketches

    same, again, other = _simulated_eyes()
    index = Index()
    index.add(np.array([1, 2]), sketches([other.words, same.words]).tobytes())
    if index.shortlist(again, length=1) == [2]:
        return "ok", "the search of a large gallery finds a simulated eye"
    return "problem", "the search of a large gallery misses a simulated eye; reinstall irisdesk"


def _log() -> Diagnosis:
    from irisdesk.runtime.diagnostics import log_path

    return "ok", f"send {log_path()} with a bug report; it holds no names, IDs or images"


_CHECKS: dict[str, Callable[[], Diagnosis]] = {
    "display": _display,
    "cameras": _cameras,
    "keyring": _keyring,
    "processor": _processor,
    "engine": _engine,
    "index": _index,
    "log": _log,
}


def doctor(as_json: AsJson = False) -> None:
    """Check this machine, and name each fix."""
    healthy = True
    for name, check in _CHECKS.items():
        try:
            status, detail = check()
        except IrisdeskError as error:
            status, detail = "problem", str(error)
        healthy &= status != "problem"
        emit({"check": name, "status": status, "detail": detail}, f"{status:<8}{name}: {detail}", as_json)
    if not healthy:
        raise typer.Exit(ANSWER_IS_NO)
