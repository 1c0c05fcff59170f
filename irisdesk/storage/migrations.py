"""Brings a file's tables up to the newest version."""

from collections.abc import Sequence

import sqlcipher3

from irisdesk.storage.cipher import Connection, version_of


def migrate(connection: Connection, scripts: Sequence[str]) -> None:
    """Script n takes a file from version n to n + 1.

    Foreign keys must still be off, or rebuilding a table would delete the rows that refer to it.
    """
    while (version := version_of(connection)) < len(scripts):
        # Another process may be first to the lock. `executescript` ends any transaction that is
        # open, so the version has to be checked again inside the script itself.
        guard = f"""CREATE TEMP TABLE guard (version CHECK (version = {version}));
                    INSERT INTO guard SELECT * FROM pragma_user_version; DROP TABLE guard"""
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {guard}; {scripts[version]}; PRAGMA user_version = {version + 1}; COMMIT"
            )
        except sqlcipher3.IntegrityError:
            connection.rollback()
            if version_of(connection) == version:
                raise
