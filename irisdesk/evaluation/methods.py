"""A segmenter and an encoder by name, and what they make of one image."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from irisdesk import classic
from irisdesk.analysis import Analysis
from irisdesk.analysis.batches import Analysed
from irisdesk.core.errors import InputError
from irisdesk.recognition import ALGORITHM, encode
from irisdesk.vision import Strip

DEFAULT = "default"
ENCODERS = (DEFAULT, *classic.ENCODERS)
SEGMENTERS = (DEFAULT, *classic.SEGMENTERS)
_ONE_EYE = 2  # iris radii to either side


@dataclass(frozen=True)
class Method:
    """A segmenter and an encoder to evaluate together.

    Attributes:
        encoder: `"default"`, or a classic one such as `"masek"`; see `irisdesk evaluate --help`.
        segmenter: `"default"`, `"daugman"` or `"wildes"`.
    """

    encoder: str = DEFAULT
    segmenter: str = DEFAULT

    def __post_init__(self) -> None:
        for kind, name, known in (("encoder", self.encoder, ENCODERS), ("segmenter", self.segmenter, SEGMENTERS)):
            if name not in known:
                raise InputError(f"there is no {kind} {name!r}; choose from {', '.join(known)}")

    @classmethod
    def combine(cls, encoders: Iterable[str] = (), segmenters: Iterable[str] = ()) -> list["Method"]:
        """Every encoder on every segmenter, each once. None named means the default."""
        encoders, segmenters = (
            [name.strip().casefold() for text in texts for name in text.split(",")] or [DEFAULT]
            for texts in (encoders, segmenters)
        )
        named = (cls(classic.SALZBURG_NAMES.get(one, one), other) for other in segmenters for one in encoders)
        return list(dict.fromkeys(named))

    @property
    def name(self) -> str:
        return self.encoder if self.segmenter == DEFAULT else f"{self.encoder}-on-{self.segmenter}"

    @property
    def algorithm(self) -> str:
        return ALGORITHM if self.encoder == DEFAULT else self.encoder


def codes_of(result: Analysed, methods: Sequence[Method]) -> list[Any]:
    """A template or a classic code for each method, or None. Each segmenter runs once."""
    if (best := result.best) is None:
        return [None] * len(methods)
    strips = {name: _strip(best, name, len(result.eyes) > 1) for name in {method.segmenter for method in methods}}
    textures = {name: classic.Texture(strip.intensity, strip.usable) for name, strip in strips.items() if strip}

    def code(method: Method) -> Any:
        if (strip := strips[method.segmenter]) is None:
            return None
        if method.encoder != DEFAULT:
            return classic.ENCODERS[method.encoder](textures[method.segmenter])
        return best.template if method.segmenter == DEFAULT else encode(strip, best.image)

    return [code(method) for method in methods]


def _strip(analysis: Analysis, segmenter: str, several_eyes: bool) -> Strip | None:
    image, found = analysis.image, analysis.segmentation
    if segmenter == DEFAULT:
        return found.strip if found else None
    if found and several_eyes:  # the classic segmenters expect a picture of one eye
        reach = _ONE_EYE * found.iris.radius
        image = image[tuple(slice(max(0, int(at - reach)), int(at + reach)) for at in (found.iris.y, found.iris.x))]
    outline = classic.SEGMENTERS[segmenter](image)
    return outline.unwrap(image) if outline else None
