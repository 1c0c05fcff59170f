"""Large batches run in worker processes, and give what small ones do."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from irisdesk.core.errors import IrisdeskError
from irisdesk.runtime import processes
from tests.support.eyes import LEFT, RIGHT


@pytest.fixture
def always(monkeypatch):
    def switch_on():
        monkeypatch.setattr(processes, "FEWEST_JOBS", 0)
        monkeypatch.setattr(processes, "CORES", 2)

    return switch_on


@pytest.fixture
def one_pool(monkeypatch):
    """Starting workers anew for each command would be most of the time."""
    pool = processes._pool(2)
    monkeypatch.setattr(processes, "_pool", lambda _: SimpleNamespace(submit=pool.submit, shutdown=lambda: None))
    yield
    pool.shutdown()


def test_every_batch_gives_the_same_in_processes(cli, save, always, one_pool, monkeypatch):
    rows = [f"{save(f'{n}.png', n // 4, (LEFT, RIGHT)[n % 2], n)},P{n // 4},{(LEFT, RIGHT)[n % 2]}" for n in range(8)]
    Path("eyes.csv").write_text("\n".join(["path,subject,eye", *rows, "missing.png,P9,left"]))
    commands = [
        "quality ../eyes.csv",
        "segment ../eyes.csv --out masks",
        "enroll --manifest ../eyes.csv --gallery g.irisdb",
        "identify ../eyes.csv --gallery g.irisdb",
        "gallery export --out records --gallery g.irisdb",
        "audit g.irisdb --out audit --images",
        "evaluate ../eyes.csv --out evaluation --encoder default,haar",
    ]

    def run_in(folder):
        folder.mkdir()
        monkeypatch.chdir(folder)
        return [cli(*command.split(), "--json").rows for command in commands]

    here = Path.cwd()
    on_threads = run_in(here / "threads")
    always()
    assert all(on_threads)
    assert run_in(here / "processes") == on_threads


def test_a_killed_worker_is_reported(always):
    always()
    with pytest.raises(IrisdeskError, match="worker process was killed"):
        list(processes.in_processes(os._exit, [1], 1))


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_a_script_needs_no_main_guard_and_its_workers_die_with_it():
    Path("script.py").write_text(
        "import os, time, irisdesk.runtime.processes as processes\n"
        "processes.CORES = 2\n"
        "for pid in processes.in_processes(lambda _: os.getpid(), range(1000), 1000):\n"
        "    print(pid != os.getpid(), flush=True), time.sleep(100)\n"
    )
    with subprocess.Popen([sys.executable, "script.py"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as script:
        assert script.stdout.readline() == b"True\n"
        script.send_signal(signal.SIGKILL)
        assert script.communicate(timeout=30)[0] == b""  # the pipe closes only when every worker has gone


def test_workers_import_nothing_from_the_working_folder(save):
    Path("random.py").write_text("open('imported', 'w')")
    code = "import irisdesk.cli, irisdesk.runtime.processes as p; p.FEWEST_JOBS, p.CORES = 0, 2; irisdesk.cli.main()"
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    subprocess.run([sys.executable, "-P", "-c", code, "quality", save("a.png")], env=environment, check=True)
    assert not Path("imported").exists()
