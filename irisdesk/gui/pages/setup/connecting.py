"""Asks for a camera that cannot be found by looking at the USB ports."""

from urllib.parse import quote

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from irisdesk.gui.language import marked, tr
from irisdesk.gui.widgets.controls import Label, choice, column, form, text_box, unmirrored

_NETWORK = "network"
# What each kind is called, the detail that it takes, and a hint.
_KINDS = {
    _NETWORK: (
        marked("Network camera (HTTP or RTSP)"),
        marked("Address"),
        marked(
            "The stream's address is in the camera's manual, and starts with http:// or rtsp://. "
            "The password is kept in the system keyring, never in the settings."
        ),
    ),
    "sbi": (
        marked("Certified scanner (MOSIP)"),
        marked("Port"),
        marked("Leave the port empty to look for the scanner on this computer."),
    ),
    "genicam": (
        marked("Industrial camera (GenICam)"),
        marked("ID"),
        marked("Leave the ID empty to take the first camera that answers."),
    ),
    "picamera": (
        marked("Raspberry Pi camera module"),
        marked("Number"),
        marked("Leave the number empty for the first module."),
    ),
    "pair": (
        marked("Two cameras, one for each eye"),
        marked("Right,left"),
        marked("Give each one's number or ID, as in 0,2."),
    ),
}


class SourceDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Connect a camera"))
        self.kind = choice(tr("Kind"), [(tr(name), kind) for kind, (name, *_) in _KINDS.items()])
        self.detail, self.user, self.password = (
            unmirrored(text_box(tr("Address"))),
            text_box(tr("User name")),
            text_box(tr("Password")),
        )
        self.detail.setMaxLength(2000)
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self._hint = Label(role="soft")
        self._fields = form(
            (tr("Kind"), self.kind),
            (tr("Address"), self.detail),
            (tr("User name"), self.user),
            (tr("Password"), self.password),
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = column(self._fields, self._hint, buttons)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.setMinimumWidth(480)
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()

    @property
    def source(self) -> str:
        """As it would be typed after `--camera`."""
        kind, detail = self.kind.currentData(), self.detail.text().strip()
        if kind != _NETWORK:
            return f"{kind}:{detail}" if detail else kind
        scheme, separator, rest = detail.partition("://")
        if not (separator and self.user.text()):
            return detail
        return f"{scheme}://{quote(self.user.text(), safe='')}:{quote(self.password.text(), safe='')}@{rest}"

    def _show_kind(self) -> None:
        _, detail, hint = map(tr, _KINDS[self.kind.currentData()])
        self.detail.clear()
        self.detail.setAccessibleName(detail)
        self._fields.labelForField(self.detail).setProperty("text", detail)
        self._hint.say(hint)
        for field in (self.user, self.password):
            self._fields.setRowVisible(field, self.kind.currentData() == _NETWORK)


def ask_for_source(parent: QWidget) -> str:
    """Nothing, if the operator cancels."""
    dialog = SourceDialog(parent)
    source = dialog.source if dialog.exec() else ""
    dialog.deleteLater()
    return source
