from tests.engine.conftest import cli, page_side

__all__ = ["cli", "page_side"]
