"""irisdesk, an open iris capture station.

Names load on first use, so that importing the package, and `irisdesk --help`, are instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from irisdesk.version import __version__ as __version__

if TYPE_CHECKING:
    from irisdesk.analysis import Analysis, analyse, analyse_eyes
    from irisdesk.core.errors import IrisdeskError
    from irisdesk.core.eyes import Eye
    from irisdesk.evaluation import Method, evaluate, evaluate_methods, study_ageing, study_history
    from irisdesk.gallery import Consent, ConsentMethod
    from irisdesk.quality import load_policy
    from irisdesk.recognition import Comparison, Risk, Template, agreement_map, combine_eyes, compare, fuse
    from irisdesk.service import Gallery

__all__ = [
    "Analysis",
    "Comparison",
    "Consent",
    "ConsentMethod",
    "Eye",
    "Gallery",
    "IrisdeskError",
    "Method",
    "Risk",
    "Template",
    "agreement_map",
    "analyse",
    "analyse_eyes",
    "combine_eyes",
    "compare",
    "evaluate",
    "evaluate_methods",
    "fuse",
    "load_policy",
    "study_ageing",
    "study_history",
]
# Lightest first; a name comes from the first module that has it.
_HOMES = ("core.errors", "core.eyes", "quality", "recognition", "analysis", "gallery", "service", "evaluation")


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'irisdesk' has no attribute {name!r}")
    modules = (import_module(f"irisdesk.{home}") for home in _HOMES)
    globals()[name] = next(getattr(module, name) for module in modules if hasattr(module, name))
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
