"""Advice, prompts, refusals and events are codes. Logic and files use the code; only the edge uses its words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self


class Code(StrEnum):
    """A member is a stable identifier and its English wording, which may have `{fields}`."""

    english: str

    def __new__(cls, code: str, english: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_, member.english = code, english
        return member

    def about(self, **facts: Any) -> "Message":
        return Message(self, facts)

    def said(self, **facts: Any) -> "Sentence":
        return Sentence.of(self.about(**facts))


@dataclass(frozen=True)
class Message:
    """A code, and the facts that fill in its wording. A fact may be a message itself."""

    code: Code
    facts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def english(self) -> str:
        worded = {name: fact.english if isinstance(fact, Message | Code) else fact for name, fact in self.facts.items()}
        return self.code.english.format_map(worded)


class Sentence(str):
    """English, for wherever plain text is wanted. It remembers its message, so that the window can translate it."""

    message: Message

    @classmethod
    def of(cls, message: Message) -> Self:
        sentence = cls(message.english)
        sentence.message = message
        return sentence


def english_of(stored: str, *kinds: type[Code]) -> str:
    """The wording of a code read from a file. Text that is none of these codes is shown as it is."""
    return next((code.english for kind in kinds for code in kind if code == stored), stored)
