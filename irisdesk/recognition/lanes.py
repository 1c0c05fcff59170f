"""Sixteen 64-bit words as one value in Numba kernels.

LLVM lowers the operations to the widest instructions the CPU has. Spelling the vectors out
keeps the kernels fast on every CPU, where auto-vectorised loops this short would not be.
Numba's cache does not notice a change here: delete `__pycache__` after editing.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from irisdesk.core.arrays import LANES

_WORDS = ir.VectorType(ir.IntType(64), LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_lanes = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _WORDS)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), _WORDS.as_pointer())


def _call(builder: Any, name: str, result: Any, words: Any) -> Any:
    function = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(result, [_WORDS]), f"llvm.{name}.v{LANES}i64"
    )
    return builder.call(function, [words])


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The words from a flat index of a contiguous array on. Nothing checks the bounds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=1, typ=_WORDS)

    return _lanes(array, types.intp), build


@intrinsic
def store(_: Any, array: Any, index: Any, words: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=1)

    return types.void(array, types.intp, words), build


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start fetching a word's cache line. An index past the end is harmless."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address, flag = _address(context, builder, signature, args), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        for_reading, into_second_level, data = flag(0), flag(2), flag(1)
        builder.call(
            cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0"),
            [address, for_reading, into_second_level, data],
        )

    return types.void(array, types.intp), build


@intrinsic
def repeat(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_WORDS(ir.Undefined), args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _lanes(types.uint64), build


@intrinsic
def count_bits(_: Any, words: Any) -> Any:
    return _lanes(words), lambda context, builder, signature, args: _call(builder, "ctpop", _WORDS, args[0])


@intrinsic
def count_quarters(_: Any, words: Any) -> Any:
    """Like `count_bits`, but each 16 bits of a word hold their own count."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        quarters = ir.VectorType(ir.IntType(16), 4 * LANES)
        kind, name = ir.FunctionType(quarters, [quarters]), f"llvm.ctpop.v{quarters.count}i16"
        function = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.bitcast(builder.call(function, [builder.bitcast(args[0], quarters)]), _WORDS)

    return _lanes(words), build


@intrinsic
def total(_: Any, words: Any) -> Any:
    return types.int64(words), lambda context, builder, signature, args: _call(
        builder, "vector.reduce.add", _WORDS.element, args[0]
    )


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        return _lanes(left, right), lambda context, builder, signature, args: getattr(builder, instruction)(*args)

    @overload(operation, strict=False)
    def dispatch(left: Any, right: Any) -> Any:
        return (lambda left, right: apply(left, right)) if left == right == _lanes else None


for _operation, _instruction in (
    (operator.and_, "and_"),
    (operator.xor, "xor"),
    (operator.add, "add"),
    (operator.sub, "sub"),
    (operator.mul, "mul"),
    (operator.lshift, "shl"),
    (operator.rshift, "lshr"),
):
    _define(_operation, _instruction)
