"""The window's words in the operator's language. Every text on screen passes through here."""

from typing import Any

from PySide6.QtCore import QCoreApplication

from irisdesk.core.messages import Code, Message

CONTEXT = "irisdesk"


def tr(english: str, /, **facts: Any) -> str:
    """Translates a literal sentence, then fills in its `{fields}`. A fact that is a code is translated too."""
    filling = {name: worded(fact) if isinstance(fact, Message | Code) else fact for name, fact in facts.items()}
    translated = QCoreApplication.translate(CONTEXT, english)
    return translated.format_map(filling) if filling else translated


def marked(english: str) -> str:
    """Marks a constant for translation. Pass it to `tr` where it is shown."""
    return english


def worded(message: Message | Code) -> str:
    """What `.english` gives, in the operator's language."""
    return tr(message.code.english, **message.facts) if isinstance(message, Message) else tr(message.english)
