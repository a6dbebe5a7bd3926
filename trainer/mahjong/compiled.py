"""Lets Numba compile the Mahjong player's own code, with a cache of its own."""

import hashlib
import inspect
from pathlib import Path

import numba
from numba.extending import register_jitable

from ginrummy import rules
from ginrummy.ai import masks, net, odds
from ginrummy.ai.mahjong_net import belief, features, going_out, playable, position, race
from ginrummy.play import turns
from trainer import compiled

_SHARED = (playable, position, race, going_out, belief, features)
_HERE = Path(__file__).parent


def _cache_folder() -> str:
    """A folder named for all compiled source: Numba alone misses a change in a called module."""
    modules = (*_SHARED, masks, net, odds, rules, turns)
    sources = [Path(inspect.getfile(module)) for module in modules]
    sources += [_HERE / name for name in ("compiled.py", "table.py", "observe.py")]
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    return str(_HERE / "__pycache__" / digest.hexdigest()[:12])


def jit(function: compiled.Function) -> compiled.Function:
    """Compile a function on its first call."""
    settings = vars(numba.config)
    usual, settings["CACHE_DIR"] = settings["CACHE_DIR"], _CACHE_FOLDER
    try:
        return compiled.jit(function)
    finally:
        settings["CACHE_DIR"] = usual


_CACHE_FOLDER = _cache_folder()
register_jitable(turns.is_last_turn)
for _module in _SHARED:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy")(_function)
