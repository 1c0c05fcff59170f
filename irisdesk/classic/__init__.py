"""Published iris algorithms, to compare the default engine with. The gallery never uses them."""

from collections.abc import Callable
from functools import partial

from irisdesk.classic import cells, context, correlation, fragile, hough, integro, keypoints, waves
from irisdesk.classic.codes import Code, Texture, all_pairs, listed_pairs
from irisdesk.classic.outline import Outline
from irisdesk.core.arrays import Grey

ENCODERS: dict[str, Callable[[Texture], Code]] = {
    "masek": waves.masek,
    "ma": waves.ma,
    "ko": cells.ko,
    "rathgeb": cells.rathgeb,
    "context": context.encode,
    "monro": cells.monro,
    "daugman": waves.daugman,
    "wildes": correlation.encode,
    "haar": waves.haar,
    "sift": keypoints.encode,
    **{name: partial(fragile.encode, score=name) for name in fragile.SCORES},
}
SALZBURG_NAMES = {"lg": "masek", "qsw": "ma", "cr": "rathgeb", "cb": "context", "dct": "monro"}
SEGMENTERS: dict[str, Callable[[Grey], Outline | None]] = {"daugman": integro.segment, "wildes": hough.segment}

__all__ = ["ENCODERS", "SALZBURG_NAMES", "SEGMENTERS", "Code", "Outline", "Texture", "all_pairs", "listed_pairs"]
