import gc
import json
import os
import threading
import time
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from irisdesk.cli import main
from irisdesk.runtime.native import NATIVE_SETTINGS

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"  # never the user's own
os.environ["LANGUAGE"] = "en"
os.environ |= NATIVE_SETTINGS

from irisdesk import Gallery, compare
from irisdesk.cameras import discovery
from irisdesk.cameras.sbi import camera as sbi
from irisdesk.formats.images import encode_png
from irisdesk.station.subject import speaker
from tests.support import keys
from tests.support.eyes import PASSPHRASE, photo, seen
from tests.support.fakes import FakeLinux
from tests.support.operator import Operator
from tests.support.servers import SbiServer

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
keys.derive_quickly()

LONGEST_FILES = (
    "vivid/test_vivid.py",
    "gui/test_window.py",
    "liveness/test_liveness.py",
    "gui/test_window_records.py",
    "service/test_kills.py",
    "service/test_state_machine.py",
    "service/test_three_stations.py",
    "test_docs.py",
    "test_wheel.py",
)


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left alone with one at the end."""
    places = {Path(__file__).parent / name: place for place, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: places.get(item.path, len(places)))


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """Or a command that draws a receipt would start Qt without widgets, and a later window would abort."""


@pytest.fixture(autouse=True)
def real_keys_where_marked(request):
    with keys.at_full_cost() if request.node.get_closest_marker("real_keys") else nullcontext():
        yield


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has its own home and working folder, and must leave no thread of ours running."""
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setenv("IRISDESK_PASSPHRASE", PASSPHRASE)
    monkeypatch.setattr(discovery, "list_platform_devices", list)  # never the machine's own cameras
    monkeypatch.setattr(sbi, "PORTS", ())  # nor its scanners
    monkeypatch.setattr(speaker, "run", lambda *_: True)  # nor its speakers
    monkeypatch.chdir(tmp_path)
    yield
    deadline = time.monotonic() + 10
    while leaked := [thread.name for thread in threading.enumerate() if thread.name.startswith("irisdesk")]:
        assert time.monotonic() < deadline, leaked
        gc.collect()
        time.sleep(0.02)


@pytest.fixture
def gallery(tmp_path):
    with Gallery.open(tmp_path / "people.irisdb", PASSPHRASE, create=True) as opened:
        yield opened


@pytest.fixture(scope="session")
def compiled_kernels():
    """In a fresh checkout, compiling them beside running video could outlast a test's patience."""
    assert compare(seen().template, seen(take=1).template).match


@pytest.fixture
def operator(qtbot, gallery, tmp_path, compiled_kernels):
    return Operator(qtbot, gallery, tmp_path / "settings.json")


@pytest.fixture
def linux(tmp_path, monkeypatch):
    return FakeLinux(tmp_path, monkeypatch)


@pytest.fixture
def save(tmp_path):
    """Writes pixels, or a simulated person's photograph, as a PNG."""

    def write(name, picture=1, *args, **pose):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode_png(photo(picture, *args, **pose) if isinstance(picture, int) else picture))
        return name

    return write


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def row(self):
        (row,) = self.rows
        return row

    def is_one_line_fault(self, *words):
        lines = self.err.splitlines()
        return self.status == 2 and len(lines) == 1 and not self.out and all(word in lines[0] for word in words)


@pytest.fixture
def cli(capfd):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Ran(stopped.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def sbi_server(monkeypatch):
    monkeypatch.setattr(sbi, "REST_S", 0.2)
    with SbiServer() as server:
        yield server
