"""Brings a file's tables up to the newest version."""

from collections.abc import Callable, Sequence

import sqlcipher3

from irisdesk.runtime.diagnostics import note
from irisdesk.storage.cipher import Connection, version_of

Migration = str | Callable[[Connection], None]


def run_script(connection: Connection, script: str) -> None:
    """Unlike `executescript`, it stays inside the transaction that is open."""
    statement = ""
    for part in script.split(";"):
        statement += f"{part};"
        if sqlcipher3.complete_statement(statement):
            connection.execute(statement)
            statement = ""


def migrate(connection: Connection, steps: Sequence[Migration]) -> None:
    """Step n takes a file from version n to n + 1. All that are due make one commit, so a kill leaves the old file.

    Foreign keys must still be off, or rebuilding a table would delete the rows that refer to it.
    """
    if version_of(connection) >= len(steps):
        return
    connection.execute("BEGIN IMMEDIATE")
    try:
        found = version_of(connection)  # another process may have been first to the lock
        for version, step in enumerate(steps[found:], found + 1):
            if isinstance(step, str):
                run_script(connection, step)
            else:
                step(connection)
            connection.execute(f"PRAGMA user_version = {version}")
        connection.execute("COMMIT")
    finally:
        connection.rollback()
    if found:
        note("migrated", old=found, new=len(steps))
