import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

PROJECT = Path(__file__).parents[1]


def test_the_wheel_holds_every_resource_and_runs_from_outside_the_checkout(save, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
    resources = [path for path in (PROJECT / "irisdesk" / "resources").rglob("*") if path.is_file()]
    assert resources
    assert all((Path("site") / path.relative_to(PROJECT)).exists() for path in resources)
    code = "import irisdesk.cli; print(irisdesk.__file__); irisdesk.cli.main()"
    command = [sys.executable, "-c", code, "compare", save("a.png"), save("b.png", take=1), "--json"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}, text=True)
    loaded, row = printed.splitlines()
    assert (Path(loaded).is_relative_to(tmp_path), json.loads(row)["match"]) == (True, True)
