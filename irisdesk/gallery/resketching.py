"""The step of a migration that makes every stored sketch anew. It needs the templates, but no images."""

import numpy as np

from irisdesk.recognition.sketch import sketches
from irisdesk.recognition.template import BITS, PHASES, SECTORS
from irisdesk.storage.cipher import Connection

_BATCH = 1024
_WORD_BYTES = 2 * BITS // 8


def resketch(db: Connection) -> None:
    db.execute("DELETE FROM sketches")
    templates = db.execute("SELECT eye, bits FROM templates ORDER BY eye")
    while rows := templates.fetchmany(_BATCH):
        # One template that is cut short must not keep the whole gallery from opening.
        words = np.frombuffer(b"".join(bits[:_WORD_BYTES].ljust(_WORD_BYTES, b"\0") for _, bits in rows), "<u8")
        drawn = zip(rows, sketches(list(words.reshape(-1, 2, PHASES, SECTORS))), strict=True)
        db.executemany("INSERT INTO sketches VALUES (NULL, ?, ?)", [(eye, row.tobytes()) for (eye, _), row in drawn])
