"""Lets Numba compile the engine's own feature code, so that training has no second copy of it."""

import hashlib
import inspect
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable

from ginrummy import rules
from ginrummy.ai import belief, features, foresight, masks, odds, options, outs, position, tells
from ginrummy.cards import ONE_SUIT, cards_in

Function = TypeVar("Function", bound=Callable[..., Any])
Array = np.ndarray[Any, np.dtype[Any]]

_SHARED = (masks, outs, position, odds, belief, features, tells, foresight, options)
_HERE = Path(__file__).parent


def _cache_folder() -> str:
    """A folder named for all compiled source: Numba alone misses a change in a called module."""
    sources = [Path(inspect.getfile(module)) for module in (*_SHARED, rules)]
    sources += [_HERE / name for name in ("compiled.py", "table.py", "secrets.py", "observe.py")]
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    return str(_HERE / "__pycache__" / digest.hexdigest()[:12])


def jit(function: Function) -> Function:
    """Compile a function on its first call."""
    return cast("Function", numba.njit(cache=True, fastmath=True, error_model="numpy")(function))


def _population(_typing: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, values: builder.ctpop(values[0])


def _cards_in(mask: int) -> list[int]:
    """The engine's `cards_in` without growing a list, which is slow when compiled."""
    cards = [0] * mask.bit_count()
    for index in range(len(cards) - 1, -1, -1):
        cards[index] = card = mask.bit_length() - 1
        mask ^= 1 << card
    return cards


overload(cards_in, strict=False)(lambda mask: _cards_in)
_count_ones: Any = intrinsic(_population)
_leading_zeros: Any = leading_zeros
overload_method(numba.types.Integer, "bit_count")(lambda n: lambda n: _count_ones(n))
overload_method(numba.types.Integer, "bit_length")(lambda n: lambda n: 64 - _leading_zeros(n))
overload(math.isqrt)(lambda n: lambda n: int(math.sqrt(n)))
numba.config.CACHE_DIR = _cache_folder()  # type: ignore[attr-defined]
for _module in _SHARED:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy")(_function)

# Indexed by round_the_corner + 2 * (the ace counts 15). Records spare Numba its reference counts.
SUIT_TABLES = np.array(
    [outs.build_tables(corner, ace_value) for ace_value in (1, 15) for corner in (0, 1)],
    [(name, np.int16, 52 if name == "value" else ONE_SUIT + 1) for name in outs.Tables._fields],
)
