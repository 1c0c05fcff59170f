"""Templates that another release stored, against today's probes: `python -m benchmarks.released DATA CHECKOUT`.

CHECKOUT is a folder that holds the other release's `irisdesk` package. Each true pair is tried both ways round.
"""

import argparse
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks.real import SETS, load
from benchmarks.tables import print_table
from irisdesk import Risk, Template
from irisdesk.recognition import Stack

_RATES = 1e-6, 1e-9
# It runs under the other release, so it uses only the documented API.
_THERE = """
import pickle, sys
from irisdesk import Risk, analyse, compare
paths, pairs, rates = pickle.load(sys.stdin.buffer)
made = [analyse(path).template for path in paths]
missed = [sum(not compare(made[one], made[other], Risk(rate)).match for one, other in pairs) for rate in rates]
pickle.dump(([template and template.to_bytes() for template in made], missed), sys.stdout.buffer)
"""


def row(data: Path, name: str, checkout: Path) -> list[object]:
    real = load(data, name)
    count, same = len(real.entries), real.identities[:, None] == real.identities
    pairs = np.argwhere(same & ~np.eye(count, dtype=bool))
    question = pickle.dumps(([str(entry.path.resolve()) for entry in real.entries], pairs.tolist(), _RATES))
    answer = subprocess.run(
        [sys.executable, "-c", _THERE], input=question, cwd=checkout, check=True, stdout=subprocess.PIPE
    )
    stored, before = pickle.loads(answer.stdout)

    nothing = Template.from_planes(*np.zeros_like(real.templates[0].planes()))
    stack = Stack([*(Template.from_bytes(one) if one else nothing for one in stored), *real.templates])
    genuine, impostor = (stack.measure(old, new + count).distance for old, new in (pairs.T, np.nonzero(np.triu(~same))))
    now = [(genuine > Risk(rate).threshold).sum() for rate in _RATES]
    misses = (f"{then} → {today}" for then, today in zip(before, now, strict=True))
    return [name, f"{len(pairs):,}", *misses, (impostor <= Risk().threshold).sum()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("checkout", type=Path, metavar="CHECKOUT")
    given = parser.parse_args()
    header = ["Set", "True pairs", "Missed at the default", "Missed at 1e-9", "False matches"]
    print_table(header, (row(given.data, name, given.checkout) for name in (*SETS, "twins")))
