"""The window's words in the operator's language, and the subject's in theirs. Every text on screen passes here."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from irisdesk.core.eyes import Eye
from irisdesk.core.faults import FileFault
from irisdesk.core.languages import ENGLISH, WINDOW_LANGUAGES
from irisdesk.core.messages import Code, Message, Sentence
from irisdesk.runtime.diagnostics import reported

CONTEXT = "irisdesk"
CATALOGUES = Path(__file__).parents[1] / "resources" / "translations"
_RIGHT_TO_LEFT_MARK, _ISOLATE, _END_ISOLATE = "\u200f", "\u2068", "\u2069"
_installed: list[QTranslator] = []


def tr(english: str, /, **facts: Any) -> str:
    """Translates a literal sentence, then fills in its `{fields}`. A code or an eye among them is translated too."""
    translated = QCoreApplication.translate(CONTEXT, english)
    # Qt takes a text's direction from its first letter, which may be that of a Latin name.
    mark = _RIGHT_TO_LEFT_MARK if (facts or translated != english) and QGuiApplication.isRightToLeft() else ""
    return mark + (_Filler().vformat(translated, (), facts) if facts else translated)


def marked(english: str) -> str:
    """Marks a constant for translation. Pass it to `tr` where it is shown."""
    return english


def worded(message: Message | Code | str) -> str:
    """What `.english` gives, in the operator's language. Text that has no code stays as it is."""
    if isinstance(message, Sentence):
        message = message.message
    if isinstance(message, Message):
        return tr(message.code.english, **message.facts)
    return tr(message.english) if isinstance(message, Code) else message


def explained(error: Exception) -> str:
    """Logs a fault, and gives one line for the operator. It is in English if the fault has no code."""
    return worded(reported(error))


def without_path(fault: str, path: Path) -> str:
    """For a screen that names the file already."""
    return fault.removeprefix(worded(FileFault.NAMED.about(path=str(path), cause="")))


def counted(number: int) -> str:
    """A count that stands alone, written as `tr` writes one."""
    return _Filler().format_field(number, ",")


def isolated(text: str) -> str:
    """Keeps an ID, a path or a number in its own order among right-to-left words, where 007-A would read A-007."""
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if text and QGuiApplication.isRightToLeft() else text


def worded_for_subject(prompt: Code, language: str) -> str:
    return _catalogue(f"subject_{language}", CATALOGUES).translate(CONTEXT, prompt.english) or prompt.english


def chosen_language(wanted: str, offered: Collection[str]) -> str:
    """The one that is wanted, or else the first of the system's that is offered, or else English."""
    of_the_system = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in (wanted, *of_the_system) if code in offered), ENGLISH)


def install(wanted: str) -> None:
    """Sets the language of windows that are made from now on. Nothing, or an unknown code, means the system's."""
    language = chosen_language(wanted, WINDOW_LANGUAGES)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if language != ENGLISH:
        of_qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _installed.extend((_catalogue(f"qtbase_{language}", of_qt), _catalogue(f"window_{language}", CATALOGUES)))
    for translator in _installed:
        QCoreApplication.installTranslator(translator)
    QGuiApplication.setLayoutDirection(direction_of(language))
    QLocale.setDefault(QLocale.c())  # so that boxes and axes write numbers as the gauges and reports do


def direction_of(language: str) -> Qt.LayoutDirection:
    return QLocale(language).textDirection()


@cache
def _catalogue(name: str, folder: Path) -> QTranslator:
    """It is empty if there is no such file, which leaves the English."""
    translator = QTranslator()
    translator.load(name, str(folder))
    return translator


_SIDES = {Eye.LEFT: marked("left"), Eye.RIGHT: marked("right"), Eye.UNKNOWN: marked("unknown")}


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message | Code | Sentence):
            value = worded(value)
        elif isinstance(value, Eye):
            value = tr(_SIDES[value])
        text = format(value, format_spec)
        if "," in format_spec and any(QLocale(one.language()).decimalPoint() == "," for one in _installed):
            text = text.replace(",", "\N{NARROW NO-BREAK SPACE}")  # or 200,000 would be read as 200
        return isolated(text)
