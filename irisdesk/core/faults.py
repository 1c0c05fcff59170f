"""The wording of the faults that an operator meets in a normal day, which the window translates."""

from os import PathLike

from irisdesk.core.messages import Code, Message


class FileFault(Code):
    NAMED = "named", "{path}: {cause}"
    NO_ROOM = "no_room", "the disk is full or failing; free some space, or check the disk, and try again"
    NOT_REKEYED = "not_rekeyed", "the passphrase is not changed, since {cause}"
    LOCKED = "locked", "another program is keeping it locked; try again when that is done"
    CLOSED = "closed", "it has been closed"
    READ_ONLY = "read_only", "the file or its folder is read-only, or not yours to use"
    DAMAGED = "damaged", "the file is damaged"
    EXISTS = "exists", "the file already exists"
    FOREIGN = "foreign", "not an irisdesk {kind}"
    ABSENT = "absent", "no such {kind}"
    WRONG_PASSPHRASE = "wrong_passphrase", "wrong passphrase, or the start of the file is damaged"
    BUNDLE_DAMAGED = "bundle_damaged", "the bundle is damaged or was altered; send it again"
    NOT_ENROLLED = "not_enrolled", "nobody is enrolled as {subject!r}"
    NOT_RECORDED = "not_recorded", "not recorded: {cause}"
    RECORDING_STOPPED = "recording_stopped", "Recording stopped, since frames were {cause}"

    def at(self, path: PathLike[str] | str, **facts: object) -> Message:
        return FileFault.NAMED.about(path=str(path), cause=self.about(**facts))


class TypingFault(Code):
    EMPTY = "empty", "the {what} is empty"
    TOO_LONG = "too_long", "the {what} is longer than {most} characters"
    TOO_SHORT = "too_short", "a new {what} needs at least {fewest} characters besides spaces"
    NO_PASSPHRASE = "no_passphrase", "the passphrase must not be empty, or contain anything but text"
    CANNOT_BE_RECOVERED = "unrecoverable", "The passphrase cannot be recovered. Without it, nobody can open the file."
    NO_KEYRING = "no_keyring", "no system keyring could store the passphrase"


class Noun(Code):
    """What a fault is about. Any other, such as a column of a user's list, is named as it is given."""

    GALLERY = "gallery", "gallery"
    BUNDLE = "bundle", "bundle"
    RECORDING = "recording", "recording"
    PASSPHRASE = "passphrase", "passphrase"
    PASSWORD = "password", "password"
    REASON = "reason", "reason"
    NAME = "name", "name"
    SUBJECT = "subject ID", "subject ID"
    OPERATOR = "operator's name", "operator's name"
    ACCOUNT = "account's name", "account's name"
    FIELD = "field's name", "field's name"


def noun(name: str) -> Noun | str:
    return next((one for one in Noun if one == name), name)
