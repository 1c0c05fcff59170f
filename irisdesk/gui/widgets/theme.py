"""Colours and the style sheet, light and dark."""

from importlib.resources import files
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

THEMES = ("system", "light", "dark")
_NAMES = ("page", "card", "raised", "line", "ink", "soft", "accent", "on_accent", "good", "bad", "warn")
_COLOURS = {
    "light": (
        "#eef1f5",
        "#ffffff",
        "#e6ebf0",
        "#ccd4dd",
        "#16202a",
        "#526070",
        "#0a7565",
        "#ffffff",
        "#0a7565",
        "#bb2d3b",
        "#9a5300",
    ),
    "dark": (
        "#0e1319",
        "#171f28",
        "#232e3a",
        "#33404f",
        "#e7edf3",
        "#9cabbb",
        "#35cdb0",
        "#06211c",
        "#35cdb0",
        "#ff7b86",
        "#f5b25d",
    ),
}
# The video has a black surround in both themes, so what is drawn on it always uses the dark colours.
ON_VIDEO = dict(zip(_NAMES, map(QColor, _COLOURS["dark"]), strict=True))
_current = dict(ON_VIDEO)


def colour(name: str, alpha: int = 255) -> QColor:
    chosen = QColor(_current[name])
    chosen.setAlpha(alpha)
    return chosen


def icon() -> QIcon:
    picture = QPixmap()
    picture.loadFromData(
        (files("irisdesk") / "resources" / "icon.svg").read_bytes().replace(b"<svg", b'<svg width="256" height="256"')
    )
    return QIcon(picture)


def apply(theme: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if theme not in _COLOURS:
        theme = "light" if application.styleHints().colorScheme() is Qt.ColorScheme.Light else "dark"
    names = dict(zip(_NAMES, _COLOURS[theme], strict=True))
    sheet = Template((files("irisdesk") / "resources" / "style.qss").read_text()).substitute(names)
    if sheet == application.styleSheet():
        return
    _current.update({name: QColor(value) for name, value in names.items()})
    palette, role = QPalette(colour("raised"), colour("page")), QPalette.ColorRole
    for roles, name in (
        ((role.WindowText, role.Text, role.ButtonText), "ink"),
        ((role.Base,), "page"),
        ((role.PlaceholderText,), "soft"),
        ((role.Highlight, role.Accent), "accent"),
        ((role.HighlightedText,), "on_accent"),
    ):
        for one in roles:
            palette.setColor(one, colour(name))
    if application.styleSheet():
        application.setStyleSheet("")  # Qt takes three times as long to swap one sheet for another
    else:
        application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(sheet)
