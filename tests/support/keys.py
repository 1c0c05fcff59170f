"""Deriving a key is slow on purpose, and would be a third of the tests' time. So they derive theirs in few rounds.

Other processes, and the files in `stored/`, use the real number. Mark a test `real_keys` if it shares a file with them.
"""

from contextlib import closing, contextmanager

import sqlcipher3

from irisdesk.storage import cipher, keyslots


def _pragma(statement):
    with closing(sqlcipher3.connect(":memory:")) as connection:
        return connection.execute(f"PRAGMA {statement}").fetchall()


# SQLCipher's own number is kept apart from ours, so that a test fails if the two differ.
_REAL = _pragma("cipher_default_kdf_iter")[0][0], cipher._KDF_ROUNDS, keyslots.PASSES, keyslots.MEMORY


def _set_cost(sqlcipher_rounds, rounds, passes, memory):
    _pragma(f"cipher_default_kdf_iter = {sqlcipher_rounds}")  # for the whole process
    cipher._KDF_ROUNDS, keyslots.PASSES, keyslots.MEMORY = rounds, passes, memory


def derive_quickly():
    _set_cost(sqlcipher_rounds=2, rounds=2, passes=1, memory=8192)


@contextmanager
def at_full_cost():
    _set_cost(*_REAL)
    try:
        yield
    finally:
        derive_quickly()
