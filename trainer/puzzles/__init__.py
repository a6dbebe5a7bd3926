"""Mines the page's puzzles and exercises from bots' play: see docs/puzzles.md."""
