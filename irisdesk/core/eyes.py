"""Which of a person's eyes."""

from enum import StrEnum

from irisdesk.core.errors import InputError


class Eye(StrEnum):
    """Left and right are the subject's own."""

    LEFT = "left"
    RIGHT = "right"
    UNKNOWN = "unknown"

    @property
    def opposite(self) -> "Eye":
        return {Eye.LEFT: Eye.RIGHT, Eye.RIGHT: Eye.LEFT}.get(self, self)

    @classmethod
    def parse(cls, text: str) -> "Eye":
        """Read the spellings people use, such as `L`, `Left eye` and the clinical `OS`."""
        word = text.casefold().replace(".", "").strip().removesuffix("eye").strip(" _-")
        for eye, spellings in _SPELLINGS.items():
            if word in spellings:
                return eye
        raise InputError(f"{text!r} is not an eye: write left or right")


_SPELLINGS = {
    Eye.LEFT: {"left", "l", "os", "le", "lt"},
    Eye.RIGHT: {"right", "r", "od", "re", "rt"},
    Eye.UNKNOWN: {"unknown", "", "?", "u", "n/a", "na"},
}
