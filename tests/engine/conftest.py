import io
import json
from typing import NamedTuple

import pytest

from ginrummy.cli import main
from ginrummy.page.bridge import Bridge


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    def refused(self, cause):
        """Bad input: status 2, and one line on standard error that names the cause."""
        return self.status == 2 and self.err.count("\n") == 1 and cause in self.err


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


class Page:
    """Talks to a bridge as the page does, quoting the latest revision."""

    def __init__(self):
        self.bridge = Bridge()
        self.state = None

    def reply(self, op, **arguments):
        revision = (
            {} if self.state is None or op == "load" else {"revision": self.state["revision"]}
        )
        return json.loads(self.bridge.handle(json.dumps({"op": op, **revision, **arguments})))

    def ask(self, op, **arguments):
        reply = self.reply(op, **arguments)
        assert "result" in reply, reply
        if isinstance(reply["result"], dict) and op not in ("review_look", "show", "board"):
            self.state = reply["result"].get("state", self.state)
        return reply["result"]

    def refusal(self, op, **arguments):
        return self.reply(op, **arguments)["error"]["code"]

    def play_on(self, until="over"):
        """To a stage of the match, with the person making the first move on offer."""
        while self.state["stage"] != until:
            if self.state["stage"] == "human":
                self.ask("act", action=self.state["legal"][0]["action"])
            else:
                self.ask("step" if self.state["stage"] == "bot" else "deal")


@pytest.fixture
def page_side():
    return Page()
