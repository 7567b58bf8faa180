import io
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from hpdeck.cli.app import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The developer's own imported cards must not reach the tests.
_EMPTY_HOME = tempfile.TemporaryDirectory(prefix="hpdeck-tests-")
os.environ["HPDECK_HOME"] = _EMPTY_HOME.name

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def reference():
    """The folder of third-party card data and published decklists, which is not ours to ship."""
    folder = Path(os.environ.get("HPDECK_REFERENCE", ROOT.parent / "shared"))
    if not (folder / "decks").is_dir():
        pytest.skip("third-party card data and decklists are absent; set HPDECK_REFERENCE to their folder")
    return folder


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process: `cli("validate", path, stdin="...")`."""

    def run(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        captured = capsys.readouterr()
        return Run(stopped.value.code or 0, captured.out, captured.err)

    return run
