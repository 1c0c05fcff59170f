"""Gathers every English text into the catalogues, and compiles them: `python -m translations`."""

import argparse
import json
import sys
from pathlib import Path

import msgspec

from translations.catalogues import catalogues, key_of
from translations.sources import subject_texts, window_texts


def main() -> None:
    gatherers = {"window": window_texts, "subject": subject_texts}
    named = {one.path.stem: one for kind in gatherers for one in catalogues(kind)}
    parser = argparse.ArgumentParser(prog="python -m translations", description=__doc__)
    parser.add_argument("catalogue", nargs="?", choices=named, help="work on this one only")
    parser.add_argument("--missing", action="store_true", help="print its untranslated texts as JSON, each by its key")
    parser.add_argument("--fill", type=Path, metavar="JSON", help="store translations, each by its key or its English")
    given = parser.parse_args()
    if (given.missing or given.fill) and not given.catalogue:
        parser.error("name a catalogue")
    for kind, gather in gatherers.items():
        chosen = [one for one in catalogues(kind) if given.catalogue in (None, one.path.stem)]
        sources = gather() if chosen else {}
        for catalogue in chosen:
            catalogue.update(sources)
            if given.fill:
                catalogue.fill(msgspec.json.decode(given.fill.read_bytes(), type=dict[str, str]))
                catalogue.update(sources)  # which writes the file in Qt's own style again
            catalogue.compile()
            missing = {key_of(english): english for english, text in catalogue.read().items() if not text}
            print(f"{catalogue.path.stem}: {len(sources) - len(missing)} of {len(sources)} translated", file=sys.stderr)
            if given.missing:
                print(json.dumps(missing, ensure_ascii=False, indent=0))


try:
    main()
except (OSError, ValueError, SyntaxError, msgspec.MsgspecError) as error:
    sys.exit(f"translations: {error}")
