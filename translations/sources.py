"""Finds every English text that is shown. Qt's lupdate cannot, since most are not arguments of its own functions."""

import ast
import importlib
from collections.abc import Iterator
from pathlib import Path

import irisdesk
from irisdesk.core.messages import Code
from irisdesk.quality import MEASURES, SCORE
from irisdesk.station.subject.prompts import SubjectPrompt

PACKAGE = Path(irisdesk.__file__).parent
Sources = dict[str, str]  # each text, and where it is first used


def subject_texts() -> Sources:
    return {prompt.english: f"{prompt.value}.wav" for prompt in SubjectPrompt}


def window_texts() -> Sources:
    """Literals given to `tr` or `marked`, labels of progress, the wording of every code, and the measures."""
    found: Sources = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        for english, place in _texts_in(path):
            found.setdefault(english, place)
    for measure in (SCORE, *MEASURES.values()):
        found.setdefault(measure.label, "a quality measure")
        found.setdefault(measure.unit, "a quality measure's unit")
    return {english: place for english, place in found.items() if english}


def _texts_in(path: Path) -> Iterator[tuple[str, str]]:
    name = path.relative_to(PACKAGE)
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name("tr" | "marked"), args=[ast.JoinedStr() | ast.BinOp(), *_]):
                raise ValueError(f"{path}:{node.lineno}: a text that is put together cannot be translated")
            case ast.Call(func=ast.Name("tr" | "marked"), args=[text, *_]):
                yield from ((english, name.as_posix()) for english in _literals(text))
            case ast.Call(func=ast.Name("progress"), args=[_, _, label]):  # the status bar shows it
                yield from ((english, name.as_posix()) for english in _literals(label))
            case ast.ClassDef(bases=[ast.Name("Code")]):
                module = importlib.import_module(".".join(("irisdesk", *name.with_suffix("").parts)))
                kind: type[Code] = getattr(module, node.name)
                if kind is not SubjectPrompt:
                    yield from ((code.english, f"{node.name}.{code.name}") for code in kind)


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(english)):
            return [english]
        case ast.IfExp():
            return _literals(node.body) + _literals(node.orelse)
    return []
