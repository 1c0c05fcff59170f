from irisdesk.gui.receipts import document_of, pdf_of
from irisdesk.station.enrolment import Step
from tests.support.eyes import LEFT, small
from tests.support.galleries import put_on_list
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


def test_a_receipt_holds_users_text_as_text(qapp, gallery):
    gallery.enroll("007", LEFT, small(), name="<b>x</b>")
    receipt = gallery.terms.receipt("007")
    assert all(part in document_of(receipt).toPlainText() for part in ("007", "<b>x</b>", "Left eye", "Not recorded"))
    assert pdf_of(receipt).startswith(b"%PDF")
