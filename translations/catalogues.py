"""One language's .ts file: merged by lupdate, filled in bulk, and compiled by lrelease."""

import hashlib
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from irisdesk.core.languages import ENGLISH, SUBJECT_LANGUAGES, WINDOW_LANGUAGES
from irisdesk.gui.language import CATALOGUES, CONTEXT
from translations.sources import Sources


def key_of(english: str) -> str:
    """A short name for a text, which spares a translator from typing the English again."""
    return hashlib.sha256(english.encode()).hexdigest()[:7]


@dataclass(frozen=True)
class Catalogue:
    path: Path  # named as in window_fr.ts

    @property
    def compiled(self) -> Path:
        return CATALOGUES / f"{self.path.stem}.qm"

    def read(self) -> dict[str, str]:
        """Each English text and its translation, which is empty until it is finished."""
        return {
            message.findtext("source", ""): ""
            if message.find("translation[@type]") is not None
            else message.findtext("translation", "")
            for message in ElementTree.parse(self.path).iter("message")
        }

    def update(self, sources: Sources) -> None:
        """Adds the new texts, and drops those that are no longer used."""
        context = SubElement(root := Element("TS", version="2.1"), "context")
        SubElement(context, "name").text = CONTEXT
        for english, place in sources.items():
            message = SubElement(context, "message")
            SubElement(message, "source").text = english
            SubElement(message, "extracomment").text = place
            SubElement(message, "translation", type="unfinished")
        with tempfile.TemporaryDirectory() as folder:
            ElementTree.ElementTree(root).write(template := Path(folder) / "template.ts", "utf-8")
            options = [
                "-no-obsolete",
                "-locations",
                "none",
                "-disable-heuristic",
                "similartext",
                "-source-language",
                "en",
            ]
            language = self.path.stem.rpartition("_")[2]
            _run("lupdate", *options, "-target-language", language, template, "-ts", self.path)

    def fill(self, translations: Mapping[str, str]) -> None:
        """They are keyed by the English or its `key_of`. If any is wrong, none is stored."""
        tree = ElementTree.parse(self.path)
        messages = {message.findtext("source", ""): message for message in tree.iter("message")}
        messages |= {key_of(english): message for english, message in messages.items()}
        if unknown := [key for key in translations if key not in messages]:
            raise ValueError(f"{self.path.name} has no such texts: {', '.join(map(repr, unknown))}")
        self.check_fields({messages[key].findtext("source", ""): text for key, text in translations.items()})
        for key, text in translations.items():
            if text and (translation := messages[key].find("translation")) is not None:
                translation.attrib.clear()
                translation.text = text
        tree.write(self.path, "utf-8")

    def compile(self) -> None:
        self.check_fields(self.read())
        _run("lrelease", "-nounfinished", self.path, "-qm", self.compiled)

    def check_fields(self, translations: Mapping[str, str]) -> None:
        """A field that is lost or misspelt would hide a fact, or fail in front of the operator."""
        if wrong := [english for english, text in translations.items() if text and _fields(text) != _fields(english)]:
            raise ValueError(f"{self.path.name} must keep the {{fields}} of: {', '.join(map(repr, wrong))}")


def catalogues(kind: str) -> list[Catalogue]:
    """Those of the `window` or the `subject`."""
    languages = WINDOW_LANGUAGES if kind == "window" else SUBJECT_LANGUAGES
    return [Catalogue(Path(__file__).with_name(f"{kind}_{code}.ts")) for code in languages if code != ENGLISH]


def _fields(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:  # a stray brace
        return None


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{tool}"), "-silent", *arguments], check=True)
