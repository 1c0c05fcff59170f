"""The window at a site: accounts and the lock, the Gallery tab's upkeep, bundles, cases and the log."""

from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from irisdesk import Gallery
from irisdesk.formats.roster import read_roster
from irisdesk.gui.pages.site.accounts import AccountsSection
from irisdesk.gui.pages.site.bundles import BundlesSection
from irisdesk.gui.pages.site.cases.queue import CasesSection
from irisdesk.gui.pages.site.log import LogSection
from irisdesk.gui.pages.site.report import ReportSection
from irisdesk.gui.shell.unlock import unlock
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.service.cases import CaseDecision
from irisdesk.station.enrolment import Details
from irisdesk.station.recognition import Outcome, RecognitionWorkflow
from irisdesk.storage import keyslots
from tests.support.eyes import LEFT, PASSPHRASE, frame_of, seen
from tests.support.galleries import VERBAL, actions, file_of
from tests.support.operator import CTRL, KEY

PASSWORD = "a good password"


@pytest.fixture(autouse=True)
def cheap_passwords(monkeypatch):
    monkeypatch.setattr(keyslots, "PASSES", 1)
    monkeypatch.setattr(keyslots, "MEMORY", 8192)


def answer(operator, button, **boxes):
    """Fills in the dialog that a button opens, and waits until it has done its work."""
    button.click()
    dialog = QApplication.activeModalWidget()
    for name, value in boxes.items():
        box = getattr(getattr(dialog, name), "box", getattr(dialog, name))
        box.setText(value) if hasattr(box, "setText") else box.setCurrentIndex(box.findData(value))
    dialog.go.click()
    operator.until(lambda: QApplication.activeModalWidget() is None or dialog.go.isEnabled())
    assert QApplication.activeModalWidget() is None, dialog.message.text()


def sign_in(place, name, password=PASSWORD):
    place.form.name.setText(name)
    place.form.secret.setText(password)
    place.go.click()


def at_the_next_dialog(name):
    QTimer.singleShot(0, lambda: sign_in(QApplication.activeModalWidget(), name))


def test_with_accounts_the_environments_passphrase_opens_nothing(qtbot, gallery):
    gallery.accounts.add("Ana", "operator", PASSWORD)
    for _ in range(2):
        at_the_next_dialog("ana")
        with unlock(gallery.path) as opened:
            assert (opened.operator, opened.role) == ("Ana", "operator")
        keyslots.KeySlots(gallery.path).path.unlink()


def test_a_locked_window_shows_and_does_nothing_until_someone_takes_over(operator, gallery, qtbot):
    gallery.enroll("A", LEFT, seen(), name="Secret")
    for name, role in (("Ana", "operator"), ("Sue", "supervisor"), ("Aud", "auditor")):
        gallery.accounts.add(name, role, PASSWORD)
    operator.gallery = gallery.signed_in("Ana", PASSWORD)
    window = operator.open()
    lock, card = window.lock, window.people.card
    window.enrol.form.submit(Details("Ana", "NEXT", "", VERBAL))
    window.open(window.people)
    operator.until(lambda: card.eyes.boxes[0].picture)
    window.bridge.record(True)
    operator.until(window.record.isChecked)
    (idle,) = lock.idle_timer.findChildren(QTimer)
    countdown = idle.timerId()
    QTest.keyClick(window.windowHandle(), KEY.Key_Shift)
    assert (idle.interval(), idle.isActive(), idle.timerId() != countdown) == (5 * 60_000, True, True)
    second_screen, question, late = QWidget(), QDialog(window), QDialog(window)
    qtbot.addWidget(second_screen)
    second_screen.show(), question.open()

    lock.idle_timer.start(0.001)
    operator.until(lambda: lock.is_locked and not window.record.isChecked())
    late.open()
    operator.until(late.isHidden)
    window.activateWindow()
    operator.until(window.isActiveWindow)
    operator.press(KEY.Key_F9), operator.press(KEY.Key_1, CTRL), window.open(window.people)
    assert (second_screen.isVisible(), question.isVisible(), window.record.isChecked()) == (False, False, False)
    assert not any(box.isVisible() for box in window.findChildren(ImageBox))
    assert "Enrolled" not in operator.visible_text()
    for typed in ("Ana", "a wrong password"):
        operator.type(typed), operator.press(KEY.Key_Return)
    operator.until(lambda: "Wrong name or password" in operator.visible_text())
    sign_in(lock.screen, "Aud")
    operator.until(lambda: "Aud, auditor" in operator.visible_text())
    assert (window.tabs["enrol"].isEnabled(), window.record.isEnabled()) == (False, False)
    assert second_screen.isVisible()
    operator.until(lambda: actions(gallery)[-1] == "attempt")
    assert gallery.log.entries()[-1].operator == "Ana"

    card.erase.click()
    at_the_next_dialog("Sue")
    card.confirm.click()
    operator.until(lambda: "Erased A" in operator.visible_text())
    assert (gallery.log.entries()[-1].operator, window.bridge.gallery.operator) == ("Sue", "Aud")
    gallery.accounts.remove("Aud")
    window.bridge.gallery_changed.emit()
    operator.until(lambda: lock.is_locked)


def test_the_gallery_tab_corrects_keeps_and_follows_another_program(operator, gallery):
    gallery.enroll("OO7", LEFT, seen()), gallery.enroll("B", LEFT, seen(2))
    window = operator.open()
    page, card = window.people, window.people.card
    window.open(page)
    operator.until(lambda: page.model.rows)
    page.table.selectRow(1)
    operator.until(card.correct.isEnabled)
    answer(operator, card.correct, subject="007")
    operator.until(lambda: card.title.text() == "007")
    answer(operator, page.backup, file="backup.irisdb")
    answer(operator, page.export, folder="out", who="007")
    assert [path.name for path in Path("out").iterdir() if path.is_dir()] == ["007"]
    with Gallery.open(gallery.path, PASSPHRASE) as elsewhere:
        elsewhere.people.erase("007")
    operator.until(lambda: card.title.text() == "B")
    answer(operator, page.restore, file="backup.irisdb")
    assert "since they were erased: 007" in operator.visible_text()

    assert window.tabs["site"].isHidden()
    page.run_a_site.click()
    operator.until(window.tabs["site"].isVisible)
    window.open(window.site)
    accounts = window.site.open(AccountsSection)
    window.status.operator.setText("ana")
    answer(operator, accounts.add, name="Ana", password=PASSWORD, repeat=PASSWORD)
    operator.until(lambda: window.status.lock.isVisible() and accounts.accounts)
    assert window.bridge.gallery.operator == gallery.operator
    accounts.table.selectRow(0)
    answer(operator, accounts.remove)
    operator.until(window.status.operator.isVisible)


def test_an_evening_of_receiving_deciding_and_checking(operator, gallery):
    gallery.enroll("A", LEFT, seen(1)), gallery.enroll("B", LEFT, seen(2))
    with Gallery.open("other.irisdb", PASSPHRASE, create=True) as other:
        other.enroll("A2", LEFT, seen(1, take=1)), other.enroll("B", LEFT, seen(3))
        other.bundles.send("other.irisbundle", PASSPHRASE)
    Path("list.csv").write_text("ID,Name\nC,From the list")
    gallery.roster.add(read_roster(Path("list.csv")))
    window = operator.open()
    window.open(window.site)
    bundles = window.site.open(BundlesSection)
    answer(operator, bundles.receive, file="other.irisbundle", passphrase=PASSPHRASE)
    assert "in conflict: 2" in bundles.summary.text()

    recognition = RecognitionWorkflow(gallery)
    recognition.see(frame_of([seen(3, take=1)], 0))
    assert (recognition.state.outcome, recognition.state.subject) == (Outcome.HELD, None)

    cases = window.site.open(CasesSection)
    operator.until(lambda: cases.dossier and "differ: distance" in operator.visible_text())
    held = cases.dossier.case.people[1].id
    answer(operator, cases.buttons[CaseDecision.CORRECT], record=held, subject="C", reason="mistyped")
    operator.until(lambda: "match: distance" in operator.visible_text())
    assert sum(bool(box.picture) for box in cases.findChildren(ImageBox) if box.isVisible()) == 2
    answer(operator, cases.buttons[CaseDecision.ERASE], record="A2", reason="came twice")
    operator.until(lambda: "nothing to decide" in operator.visible_text())
    assert [(person.id, person.held) for person in gallery.people] == [("A", False), ("B", False), ("C", False)]
    assert gallery.people.get("C").name == "From the list"
    window.site.open(BundlesSection)
    answer(operator, bundles.send, file="back.irisbundle", passphrase=PASSPHRASE, repeat=PASSPHRASE)
    assert "People in it: 3" in bundles.summary.text()
    report = window.site.open(ReportSection)
    operator.until(lambda: report.table.rowCount() == 1)

    log = window.site.open(LogSection)
    operator.until(lambda: "unbroken" in log.chain.text() and len(log.model.rows) == len(actions(gallery)))
    log.subject.setText("c")
    log.save_to(Path("log.csv"))
    operator.until(lambda: "Entries written" in operator.visible_text())
    assert [entry.action for _, entry in log.model.rows] == ["case_decided", "rename", "correct_id"]
    assert "mistyped" in Path("log.csv").read_text("utf-8")
    with file_of(gallery).writing() as db:
        db.execute("DROP TRIGGER log_is_never_edited")
        db.execute("UPDATE log SET operator = 'someone else' WHERE id = 2")
    log.check.click()
    operator.until(lambda: "the first at entry 2" in log.chain.text())
