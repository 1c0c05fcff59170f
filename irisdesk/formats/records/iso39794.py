"""Reading ISO/IEC 39794-6 in its DER encoding."""

from collections.abc import Iterator

from irisdesk.core.errors import InputError
from irisdesk.formats.history import LOSSY
from irisdesk.formats.records import codes, tlv
from irisdesk.formats.records.payload import Payload

# Tags of a block's members. Those not named here are skipped, as the standard's extensions require.
_REPRESENTATIONS = 1
_EYE, _HORIZONTAL, _VERTICAL, _TIME, _IMAGE, _QUALITY_BLOCKS, _LOCALISATION = 0, 4, 5, 7, 8, 11, 13
_KIND, _FORMAT, _HISTORY = 1, 3, 6
_SCORE_OR_ERROR, _SCORE = 1, 0
_CODE, _EXTENSION = 0, 1  # a choice between a code, and an extension that starts with the nearest code
_LOSSY_JPEG_2000 = 4


def read(data: bytes) -> Iterator[Payload]:
    root = tlv.only_element(data)
    for _, representation in tlv.elements(_Block(root).required(_REPRESENTATIONS, "list of images")):
        block = _Block(representation)
        qualities = (_Block(quality) for _, quality in tlv.elements(block.optional(_QUALITY_BLOCKS)))
        time, bounds = _Block(block.optional(_TIME)), _Block(block.optional(_LOCALISATION))
        history = codes.history_from(block.integer(_HISTORY) or 0, block.code(_KIND))
        yield Payload(
            block.required(_IMAGE, "image data"),
            codes.eye_from(_integer(block.required(_EYE, "eye label"))),
            codes.flips_from(block.integer(_HORIZONTAL) or 0, block.integer(_VERTICAL) or 0),
            codes.quality_from(_Block(quality.optional(_SCORE_OR_ERROR)).integer(_SCORE) for quality in qualities),
            codes.time_from([time.integer(tag) for tag in range(7)]),
            codes.circle_from([bounds.integer(tag) or 0 for tag in range(6)]),
            history=history.after(LOSSY) if block.code(_FORMAT) == _LOSSY_JPEG_2000 else history,
        )


class _Block:
    """The members of a SEQUENCE or CHOICE, by tag."""

    def __init__(self, content: memoryview) -> None:
        elements = tlv.elements(content)
        self._members = {tlv.tag_number(tag): member for tag, member in elements}
        if len(self._members) < len(elements):
            raise InputError("the record is inconsistent: a block repeats a tag")

    def required(self, tag: int, what: str) -> memoryview:
        if tag not in self._members:
            raise InputError(f"the record has no {what}")
        return self._members[tag]

    def optional(self, tag: int) -> memoryview:
        return self._members.get(tag, memoryview(b""))

    def integer(self, tag: int) -> int | None:
        return _integer(self._members[tag]) if tag in self._members else None

    def code(self, tag: int) -> int | None:
        choice = _Block(self.optional(tag))
        code = choice.integer(_CODE)
        return _Block(choice.optional(_EXTENSION)).integer(_CODE) if code is None else code


def _integer(content: memoryview) -> int:
    if not 1 <= len(content) <= 4:
        raise InputError(f"the record is inconsistent: it has a number of {len(content)} bytes")
    return int.from_bytes(content, signed=True)
