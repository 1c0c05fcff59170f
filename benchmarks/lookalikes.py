"""Eyes that do not exist, pieced together from real ones, so that a search meets a real crowd's texture."""

from collections.abc import Iterator, Sequence

import numpy as np

from irisdesk import Template
from irisdesk.recognition.remounting import remounted
from irisdesk.recognition.template import COLUMNS, PHASES, SECTORS

_PIECES, _MOST_MOVED, _BATCH = 6, 24, 1024


def lookalikes(donors: Sequence[Template], count: int, seed: int = 0) -> Iterator[Template]:
    """Each has six wedges of the donors or their mirror images, every one near its own place around the iris.

    So it keeps what real eyes have in common: the spectrum, the lids, and the rings at the pupil's edge.
    """
    rng = np.random.default_rng(seed)
    pool = np.array([one.columns().T for donor in donors for one in (donor, remounted(donor)[3])])
    redundancy, columns = np.repeat([donor.redundancy for donor in donors], 2), np.arange(COLUMNS)
    for start in range(0, count, _BATCH):
        size = min(_BATCH, count - start)
        chosen = rng.integers(len(pool), size=(size, _PIECES))
        moved = rng.integers(-_MOST_MOVED, _MOST_MOVED + 1, size=(size, _PIECES))
        piece = (
            np.arange(size)[:, None],
            (columns + rng.integers(COLUMNS, size=(size, 1))) % COLUMNS * _PIECES // COLUMNS,
        )
        words = pool[chosen[piece], (columns + moved[piece]) % COLUMNS].reshape(size, SECTORS, PHASES, 2)
        yield from map(Template, words.transpose(0, 3, 2, 1).copy(), redundancy[chosen].mean(axis=1).tolist())
