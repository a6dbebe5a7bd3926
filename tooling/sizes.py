"""What a visit downloads, and the budgets that the build holds it to."""

import gzip
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

import brotli

from tooling.cache import cached, digest
from tooling.environment import BuildError
from tooling.site import BuiltSite

VISIT_BUDGET = 4_600_000
FIRST_PAINT_BUDGET = 100_000

# Hosts send these as they are.
ALREADY_PACKED = {".bin", ".zip", ".whl", ".png", ".jpg"}

PARTS = {
    "assets/pyodide-": "Pyodide",
    "assets/library-": "Python library and micropip",
    "assets/engine-": "engine and nets",
    "assets/cards-": "card faces",
    "assets/icon-": "icons",
    "": "page, scripts and styles",
}


def is_packed(path: str) -> bool:
    """Say whether a host would send this file without compressing it."""
    return PurePosixPath(path).suffix in ALREADY_PACKED


def compress(content: bytes) -> bytes:
    """Return the content in brotli at quality 11."""
    return cached("brotli", digest(content), lambda: brotli.compress(content)).read_bytes()


def gzip_usually(content: bytes) -> bytes:
    """Return the content in gzip at level 6, which most servers use."""
    return gzip.compress(content, 6)


def visit_size(site: BuiltSite, send: Callable[[bytes], bytes]) -> int:
    """Return the bytes of a whole visit to a host that compresses in this way."""
    files = site.files
    return sum(len(files[path] if is_packed(path) else send(files[path])) for path in site.visit)


def check_sizes(site: BuiltSite) -> str:
    """Return a table of download sizes, or raise with it if a budget is passed."""

    def size(path: str) -> int:
        content = site.files[path]
        return len(content if is_packed(path) else compress(content))

    with ThreadPoolExecutor() as pool:
        sizes = dict(zip(site.visit, pool.map(size, site.visit), strict=True))
    parts = Counter[str]()
    for path, count in sizes.items():
        parts[next(name for start, name in PARTS.items() if path.startswith(start))] += count
    totals = {
        "a whole visit": (parts.total(), VISIT_BUDGET),
        "first paint": (sum(sizes[path] for path in site.first_paint), FIRST_PAINT_BUDGET),
    }
    lines = [f"  {name:<30}{count / 1000:7,.0f} KB" for name, count in parts.most_common()]
    lines += [
        f"{name:<32}{count / 1000:7,.0f} KB of {budget / 1000:,.0f}"
        for name, (count, budget) in totals.items()
    ]
    other_hosts: dict[str, Callable[[bytes], bytes]] = {
        "a whole visit with gzip": gzip_usually,
        "and uncompressed": bytes,
    }
    lines += [
        f"{name:<32}{visit_size(site, send) / 1000:7,.0f} KB" for name, send in other_hosts.items()
    ]
    table = "\n".join(["Download sizes (brotli 11; archives and images as they are)", *lines])
    over = [name for name, (count, budget) in totals.items() if count > budget]
    if over:
        raise BuildError(f"{table}\nOver the budget: {' and '.join(over)}.")
    return table
