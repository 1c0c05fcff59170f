"""What a site has set for this gallery, and which station this is."""

import hashlib
import json
import os
import platform
from functools import cached_property
from typing import Any

from irisdesk.storage.encrypted import EncryptedFile

STATION_NAME = "station_name"


class SiteSettings:
    """They stay with this file: neither a bundle nor a restore changes them."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def get(self, key: str, default: Any = None) -> Any:
        rows = self._file.query("SELECT value FROM site WHERE key = ?", key)
        return json.loads(rows[0][0]) if rows else default

    def put(self, key: str, value: Any) -> None:
        with self._file.writing() as db:
            db.execute("REPLACE INTO site VALUES (?, ?)", (key, json.dumps(value)))

    @cached_property
    def station_id(self) -> str:
        """It depends on where the file is, so a copy that starts a second station is told from its original."""
        place = b"\0".join([platform.node().encode(), os.fsencode(self._file.path.resolve())])
        return hashlib.sha256(self.get("seed").encode() + place).hexdigest()[:16]

    @property
    def station_name(self) -> str:
        return self.get(STATION_NAME) or f"station-{self.station_id[:4]}"
