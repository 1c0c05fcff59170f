"""Every page, section and dialog, in each language, on the smallest screen."""

import re

import pytest
from PySide6.QtCore import QSize

from irisdesk.core.languages import SUBJECT_LANGUAGES, WINDOW_LANGUAGES
from irisdesk.evaluation.methods import DEFAULT
from irisdesk.gui import language
from irisdesk.storage import keyslots
from tests.support.screens import clipped_in, set_up_a_site, texts_in, tour
from translations.catalogues import catalogues
from translations.sources import subject_texts, window_texts

SCREEN = QSize(1024, 728)  # what a title bar leaves of 1024x768
KEYS = "Ctrl Shift Alt Enter Return Esc Space Left Right Del PgUp PgDown"
NAMES = "irisdesk", DEFAULT, KEYS, *SUBJECT_LANGUAGES.values()
# A path, a file's name, a stored code, a field, an unnamed station or a digest.
NOT_WORDS = re.compile(r"\S*(/\S+/|\.iris|\.csv|_)\S*|\{.*?\}|station-\w+|[0-9a-f]{10,}")


@pytest.mark.parametrize(("kind", "gather"), [("window", window_texts), ("subject", subject_texts)])
def test_every_text_is_translated(kind, gather):
    english = gather().keys()
    for catalogue in catalogues(kind):
        texts = catalogue.read()
        catalogue.check_fields(texts)
        untranslated = [text for text in english if not texts.get(text)]
        assert not untranslated, f"python -m translations {catalogue.path.stem} --missing"


def latin_words(text):
    return set(re.findall("[A-Za-z]{2,}", NOT_WORDS.sub("", text)))


def test_no_screen_has_text_that_is_clipped_or_was_never_translated(operator, monkeypatch):
    """Text that bypasses the catalogues does so in every language, and in Arabic its letters give it away."""
    monkeypatch.setattr(keyslots, "PASSES", 1)
    monkeypatch.setattr(keyslots, "MEMORY", 8192)
    operator.gallery = set_up_a_site(operator.gallery)
    arabic = next(one for one in catalogues("window") if one.path.stem == "window_ar").read()
    meant = latin_words(" ".join([*NAMES, *arabic.values()]))
    faults = []
    try:
        for code in WINDOW_LANGUAGES:
            language.install(code)
            operator.open().resize(SCREEN)
            for name, screen in tour(operator):
                assert screen.size().boundedTo(SCREEN) == screen.size(), (code, name)
                faults += [f"{code}, {name}: clipped: {text}" for text in clipped_in(screen)]
                if code == "ar":
                    faults += [f"{name}: in English: {text}" for text in texts_in(screen) if latin_words(text) - meant]
            operator.window.close()
    finally:
        language.install("en")
    assert not faults, "\n".join(dict.fromkeys(faults))
