from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from irisdesk.gui.pages.site.roster import RosterSection
from irisdesk.gui.pages.site.terms import ConsentSection, RetentionSection
from irisdesk.gui.receipts import document_of, pdf_of
from irisdesk.station.enrolment import Step
from tests.support.eyes import LEFT, small
from tests.support.galleries import LIST, put_on_list, submit
from tests.support.operator import KEY


def test_a_scan_chooses_a_person_and_never_starts_the_last_one(operator, gallery):
    put_on_list(gallery)
    gallery.enroll("A3", LEFT, small())
    version = gallery.terms.set_consent_text("We store irises.").version
    window = operator.open()
    window.open(window.enrol)
    form = window.enrol.form
    form.operator.setText("Op")
    operator.until(lambda: form.finder.box.hasFocus() and "Still to come: 2 of 3" in operator.visible_text())

    def scan(code, shown):
        operator.type(code), operator.press(KEY.Key_Return)
        operator.until(lambda: shown in operator.visible_text())

    scan("88041", "Nobody on the list has exactly 88041")
    scan("880433", "A3 is already enrolled")
    scan("880417", "Village: North")
    form.consent.click()
    scan("a2", "Village: South")
    assert (form.subject.text(), form.name.text(), form.consent.isChecked()) == ("A2", "Bo", False)
    assert (form.terms.isVisible(), form.terms.toPlainText()) == (True, "We store irises.")
    form.consent.click(), operator.press(KEY.Key_Return)
    operator.until_step(Step.CAPTURE)
    assert (window.enrol.who.text(), window.enrol.state.details.consent.version) == ("A2 (Bo)", version)
    operator.press(KEY.Key_Escape)
    operator.until(form.finder.table.isVisible)
    window.bridge.present(True)
    assert (form.finder.isVisible(), form.subject.isVisible()) == (False, True)


def test_a_supervisor_imports_a_list_with_odd_headers_and_sets_the_text(operator, gallery):
    gallery.site.turn_on()
    Path("list.csv").write_text(LIST.replace("ID,", "Nr,") + "#REF!,X,,\n", "utf-8")
    window = operator.open()
    window.open(window.site)
    section = window.site.open(RosterSection)
    dialog = section.import_file(Path("list.csv"))
    dialog.go.click()
    operator.until(lambda: "Choose the columns above" in dialog.message.text() and dialog.subject.count() > 1)
    dialog.subject.setCurrentText("Nr"), dialog.go.click()
    operator.until(lambda: len(section.table.listed.rows) == 3)
    assert "Line 5, “#REF!”, is left out" in section.outcome.toPlainText()
    consent = window.site.open(ConsentSection)
    consent.text.setPlainText("We store irises."), consent.save.click()
    operator.until(lambda: consent.versions.rowCount() == 1)
    assert gallery.terms.consent_text.version in consent.state.text()


def test_a_receipt_holds_users_text_as_text(qapp, gallery):
    gallery.enroll("007", LEFT, small(), name="<b>x</b>")
    receipt = gallery.terms.receipt("007")
    assert all(part in document_of(receipt).toPlainText() for part in ("007", "<b>x</b>", "Left eye", "Not recorded"))
    assert pdf_of(receipt).startswith(b"%PDF")


def test_someone_who_is_due_is_erased_only_when_a_supervisor_says(operator, gallery, monkeypatch):
    submit(gallery, "OLD", (LEFT, small()), enrolled_at="2001-01-01T00:00:00+00:00")
    gallery.enroll("NEW", LEFT, small(2)), gallery.site.turn_on()
    window = operator.open()
    window.open(window.site)
    section = window.site.open(RetentionSection)
    section.days.setValue(365), section.save.click()
    operator.until(lambda: [one.subject for one in section.due] == ["OLD"])
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)
    section.table.selectRow(0), section.erase.click()
    operator.until(lambda: not section.due)
    assert [one.id for one in gallery.people] == ["NEW"]
