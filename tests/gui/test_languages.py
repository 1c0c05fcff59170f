import json
import re
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QTextLayout, QTextOption
from PySide6.QtWidgets import QDialogButtonBox

from irisdesk import Gallery, IrisdeskError
from irisdesk.core.caveats import Caveat
from irisdesk.gui import language
from irisdesk.gui.language import CONTEXT, explained, tr, without_path, worded
from irisdesk.gui.widgets.plots import Plot
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.quality import Advice
from irisdesk.station.enrolment.state import Notice
from irisdesk.station.settings import Settings, default_settings_path
from tests.support.eyes import LEFT, PASSPHRASE
from translations import catalogues as catalogue_files
from translations import sources
from translations.catalogues import Catalogue, catalogues, key_of


@pytest.fixture
def arabic(qapp):
    language.install("ar")
    yield
    language.install("en")


def as_seen(text, application):
    """The letters from left to right."""
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(application.layoutDirection())
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    runs = [(line.glyphRuns(index, 1), letter) for index, letter in enumerate(text) if letter.isprintable()]
    return "".join(letter for _, letter in sorted((run[0].positions()[0].x(), letter) for run, letter in runs if run))


def test_arabic_runs_right_to_left_but_ids_and_plots_do_not(arabic, qapp, qtbot):
    buttons, table, plot = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel), TextTable("", ["ID"]), Plot("")
    for widget in (buttons, table, plot):
        qtbot.addWidget(widget)
    assert (buttons.buttons()[0].text().isascii(), table.isRightToLeft(), plot.isRightToLeft()) == (False, True, False)
    assert not any(map(str.isascii, worded(Notice.LOOKS_SWAPPED.about(side=LEFT)).replace(".", "").split()))
    assert "left" not in tr("{side}", side=LEFT)
    assert "007-A" not in as_seen("007-A", qapp)
    for text in (
        worded(Notice.SAVED.about(subject="007-A")),
        table.itemDelegate().displayText("007-A", table.locale()),
    ):
        assert "007-A" in as_seen(text, qapp)


def test_a_days_faults_and_caveats_are_translated_and_their_english_stays(arabic, gallery):
    Path("1").write_text("not a bundle")
    for work, english in (
        (lambda: Gallery.open(gallery.path, "a wrong one"), "wrong passphrase, or the start of the file is damaged"),
        (lambda: gallery.people.get("7"), "nobody is enrolled as '7'"),
        (lambda: gallery.bundles.send("2", "short"), "a new passphrase needs at least 8 characters besides spaces"),
        (lambda: gallery.bundles.receive("1", PASSPHRASE), "1: not an irisdesk bundle"),
        (lambda: gallery.acting_as(" "), "the operator's name is empty"),
    ):
        with pytest.raises(IrisdeskError, match=f"{english}$") as fault:
            work()
        line = without_path(explained(fault.value), gallery.path)
        assert not re.search("[a-z]", line.replace("irisdesk", ""))
    caveat = Caveat.WITHOUT_DATE.said(count=3)
    assert json.dumps(caveat) == '"Images left out for want of a date or a session: 3."'
    assert not re.search("[a-z]", worded(caveat))


@pytest.mark.parametrize(("code", "gap"), [("fr", "\u202f"), ("es", "\u202f"), ("ar", ","), ("en", ",")])
def test_thousands_are_never_parted_by_the_readers_decimal_sign(qapp, code, gap):
    language.install(code)
    assert f"200{gap}000" in tr("Frames: {count:,}", count=200_000)
    language.install("en")


def test_an_unknown_language_is_the_systems_and_users_text_is_never_a_template(qapp):
    language.install("tlh")
    assert tr("{name}: {distance:.2f}", name="{0} %n", distance=0.256) == "{0} %n: 0.26"
    assert worded(Advice.CLOSER) == Advice.CLOSER.english


def test_json_csv_and_exit_codes_are_the_same_in_any_language(cli, save, qapp, monkeypatch):
    images = save("set/1/left/a.png"), save("set/2/left/b.png", 2, radius=40)

    def outputs():
        runs = [cli("quality", *images, "--json"), cli("quality", *images, "--csv", "q.csv"), cli("quality", "absent")]
        runs.append(cli("compare", *images, "--json"))
        return [(ran.status, ran.out, ran.err) for ran in runs], Path("q.csv").read_bytes()

    in_english = outputs()
    assert json.loads(in_english[0][0][1].splitlines()[1])["advice"] == "Move closer."
    Path("q.csv").unlink()
    Settings(language="ar", subject_language="ar").save(default_settings_path())
    for variable in ("LANGUAGE", "LC_ALL", "LANG"):
        monkeypatch.setenv(variable, "ar_EG.UTF-8")
    language.install("ar")
    try:
        assert worded(Advice.CLOSER) != "Move closer."
        assert outputs() == in_english
    finally:
        language.install("en")


@pytest.mark.parametrize("catalogue", catalogues("window") + catalogues("subject"), ids=lambda one: one.path.stem)
def test_the_compiled_catalogues_are_up_to_date(catalogue):
    translator, texts = QTranslator(), catalogue.read()
    assert translator.load(str(catalogue.compiled))
    assert {english: translator.translate(CONTEXT, english) for english in texts} == texts, "python -m translations"


def test_texts_are_gathered_and_translated_in_bulk_and_a_lost_field_is_refused(tmp_path, monkeypatch):
    Path("package").mkdir()
    Path("package/page.py").write_text(
        'A = marked("A & <b>")\ntr("Hello {name}" if A else "Two\\nlines", name=1)\ntr(A)'
    )
    monkeypatch.setattr(sources, "PACKAGE", tmp_path / "package")
    monkeypatch.setattr(catalogue_files, "CATALOGUES", tmp_path)
    catalogue = Catalogue(Path(shutil.copy(catalogues("subject")[0].path, "window_fr.ts")))
    catalogue.update(sources.window_texts())
    assert {"A & <b>", "Hello {name}", "Two\nlines", "Iris diameter"} <= catalogue.read().keys()
    assert not any(catalogue.read().values())
    for wrong in ({"Hello {name}": "Bonjour {nom}"}, {"Hello {name}": "Bonjour {name"}, {"Absent": "Absent"}):
        with pytest.raises(ValueError, match=r"window_fr\.ts"):
            catalogue.fill(wrong)
    catalogue.fill({key_of("Hello {name}"): "Bonjour {name}"})
    catalogue.compile()
    (translator := QTranslator()).load("window_fr.qm")
    assert translator.translate(CONTEXT, "Hello {name}") == "Bonjour {name}"
    Path("package/page.py").write_text('tr(f"Hello {name}")')
    with pytest.raises(ValueError, match=r"page\.py:1"):
        sources.window_texts()
