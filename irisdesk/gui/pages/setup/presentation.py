"""How the station looks and sounds, to its operator and to the person at the camera."""

from functools import partial

from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.core.languages import SUBJECT_LANGUAGES, WINDOW_LANGUAGES
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.widgets import theme
from irisdesk.gui.widgets.controls import Label, button, check_box, choice, column, form, row, section, select

_THEMES = {"system": marked("As the system"), "light": marked("Light theme"), "dark": marked("Dark theme")}


class PresentationSetup(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge, settings = bridge, bridge.settings
        self.theme = choice(tr("Theme"), ((tr(name), code) for code, name in _THEMES.items()), self._set_theme)
        self.language = choice(
            tr("Language of the window"),
            [(tr("As the system"), ""), *((name, code) for code, name in WINDOW_LANGUAGES.items())],
            self._set_language,
        )
        self.subject_language = choice(
            tr("Usual language of subjects"),
            [(tr("As the window"), ""), *((name, code) for code, name in SUBJECT_LANGUAGES.items())],
            partial(self._set, "subject_language"),
        )
        select(self.theme, settings.theme)
        select(self.language, settings.language)
        select(self.subject_language, settings.subject_language)
        self._restart = Label()
        self.tones = check_box(tr("Guide distance with tones"), partial(self._set, "tones"), settings.tones)
        self.speech = check_box(tr("Speak the prompts"), partial(self._set, "speech"), settings.speech)
        self._voice = Label(role="soft")
        self._forget = button(tr("Remove"), partial(self._set_recordings, ""))
        window = column(
            section(tr("Window")),
            form((tr("Theme"), self.theme), (tr("Language"), self.language)),
            self._restart,
            check_box(tr("Beep on capture"), partial(self._set, "sound"), settings.sound),
        )
        subject = column(
            section(tr("The person at the camera")),
            form((tr("Usual language"), self.subject_language)),
            self.tones,
            self.speech,
            self._voice,
            row(button(tr("Recorded prompts…"), self._ask_for_recordings), self._forget, None),
        )
        self.setLayout(column(window, subject, spacing=20))
        self._restart.hide()
        self._show_voice()

    def _set(self, setting: str, value: object) -> None:
        setattr(self._bridge.settings, setting, value)
        self._bridge.apply_settings()

    def _set_theme(self, name: str) -> None:
        theme.apply(name)
        self._set("theme", name)

    def _set_language(self, code: str) -> None:
        self._set("language", code)
        if self._bridge.is_demo:
            self._restart.say(tr("The demo keeps no settings, and speaks the language that it was started in."), "warn")
        else:
            self._restart.say(tr("Start irisdesk again to change the language."), "warn")
        self._restart.show()

    def _ask_for_recordings(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("The folder that holds a folder for each language")):
            self._set_recordings(folder)

    def _set_recordings(self, folder: str) -> None:
        self._set("recorded_prompts", folder)
        self._show_voice()

    def _show_voice(self) -> None:
        folder = self._bridge.settings.recorded_prompts
        self._forget.setVisible(bool(folder))
        self._voice.say(
            tr("Recordings in {folder} come before the system's voice.", folder=folder)
            if folder
            else tr("The system's voice speaks, unless you have recordings named as in sw/closer.wav.")
        )
