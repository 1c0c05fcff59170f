"""The receipt that a person takes home, on paper or as a PDF."""

from datetime import datetime
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QGuiApplication, QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.core.errors import IrisdeskError, file_faults
from irisdesk.core.eyes import Eye
from irisdesk.gallery import ConsentMethod
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import explained, marked, tr, worded
from irisdesk.service.terms import Receipt
from irisdesk.storage.private import write_private

_EYES = {Eye.LEFT: marked("Left eye"), Eye.RIGHT: marked("Right eye"), Eye.UNKNOWN: marked("Eye")}
_MARGIN_MM = 18
_DOTS_AN_INCH = 96


def without_a_display() -> None:
    """For a command: Qt lays out no text until it has an application."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["irisdesk", "-platform", "offscreen"])


def document_of(receipt: Receipt) -> QTextDocument:
    person, text = receipt.person, receipt.consent_text
    consent = person.consent
    facts = {
        tr("Subject ID"): person.id,
        tr("Name"): person.name,
        tr("Irises stored"): ", ".join(tr(_EYES[side]) for side in person.eyes),
        tr("Enrolled on"): _day(person.enrolled_at),
        tr("Operator"): person.operator,
        tr("Printed at"): receipt.station,
        tr("Consent"): worded(consent.method or ConsentMethod.OTHER) if consent.given else tr("Not recorded"),
        tr("Date of consent"): _day(consent.at) if consent.at else "",
        tr("Version of the consent text"): consent.version,
        tr("Due for erasure on"): str(receipt.due_on or ""),
    }
    rows = "".join(
        f"<tr><td>{escape(name)}</td><td><b>{escape(fact)}</b></td></tr>" for name, fact in facts.items() if fact
    )
    parts = [f"<h2>{escape(tr('Receipt for an iris enrolment'))}</h2>", f'<table cellpadding="4">{rows}</table>']
    parts.append(f"<p>{escape(tr('To have your record erased, show this receipt to those who enrolled you.'))}</p>")
    if text:
        parts.append(f"<h3>{escape(tr('What you agreed to'))}</h3>")
        parts += [f'<p style="white-space: pre-wrap">{escape(part)}</p>' for part in text.text.split("\n\n")]
    document = QTextDocument()
    document.setDefaultFont(QFont(QGuiApplication.font().family(), 11))
    document.setHtml("".join(parts))
    return document


def pdf_of(receipt: Receipt) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("irisdesk")
    writer.setResolution(_DOTS_AN_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF() + _MARGIN_MM, QPageLayout.Unit.Millimeter)
    _print(receipt, writer)
    return bytes(buffer.data().data())


def offer_receipt(parent: QWidget, bridge: StationBridge, subject: str, as_pdf: bool = False) -> None:
    """Asks where this person's receipt is to go, and sends it there."""

    def deliver(receipt: Receipt) -> None:
        try:
            if not as_pdf:
                _ask_and_print(parent, receipt)
            elif path := _ask_and_save(parent, receipt):
                bridge.notice.emit(tr("The receipt is saved as {path}.", path=path))
        except IrisdeskError as error:
            bridge.problem.emit(explained(error))

    bridge.jobs.run(partial(bridge.gallery.terms.receipt, subject), deliver)


def _ask_and_print(parent: QWidget, receipt: Receipt) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter()
    printer.setPageMargins(QMarginsF() + _MARGIN_MM / 2, QPageLayout.Unit.Millimeter)
    if QPrintDialog(printer, parent).exec():
        _print(receipt, printer)


def _ask_and_save(parent: QWidget, receipt: Receipt) -> Path | None:
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save the receipt"), "receipt.pdf", "PDF (*.pdf)")
    if not name:
        return None
    data, path = pdf_of(receipt), Path(name)
    with file_faults(path):
        path.unlink(missing_ok=True)  # the dialog has asked
    write_private(path, data)
    return path


def _print(receipt: Receipt, device: QPagedPaintDevice) -> None:
    """Laid out for this paper, which may be a till roll."""
    document = document_of(receipt)
    document.documentLayout().setPaintDevice(device)
    document.setPageSize(QSizeF(device.width(), device.height()))
    document.print_(device)


def _day(at: str) -> str:
    return datetime.fromisoformat(at).astimezone().date().isoformat()
