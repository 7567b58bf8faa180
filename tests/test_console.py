"""What every command shares: its help, and surviving a poor console, a closed pipe, a full disk and Ctrl-C."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from hpdeck.cli.app import COMMANDS, TAKES_QUERY, build_app, main
from hpdeck.reports.terminal import columns, packed
from tests.conftest import ROOT

DECK = ROOT / "examples" / "movic.txt"
HELP_PAGES = ["", *COMMANDS, "pool import", "pool update", "pool status", "pool reset"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")


def process(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    return subprocess.run([sys.executable, "-m", "hpdeck", *arguments], stdout=stdout, stderr=stderr, text=True)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.fixture
def printed_in(monkeypatch):
    def run(encoding, *arguments):
        console = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
        monkeypatch.setattr(sys, "stdout", console)
        with pytest.raises(SystemExit):
            main(arguments)
        return console.buffer.getvalue().decode(encoding)

    return run


@pytest.mark.parametrize("command", HELP_PAGES)
def test_help_names_no_python_types(command, cli):
    run = cli(*command.split(), "--help")

    assert run.code == 0
    assert not re.search(r"<(bool|str|int|path|list)", run.out)


@pytest.mark.parametrize("name", sorted(TAKES_QUERY))
def test_no_option_can_be_taken_for_a_negated_word_of_a_query(name):
    command = typer.main.get_command(build_app([name])).commands[name]

    assert [word for option in command.params for word in option.opts if re.match(r"-\w", word)] == []


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_tables_stay_in_line_on_a_console_without_japanese(encoding, printed_in):
    plain, japanese = (printed_in(each, "search", "--game", "movic", "t:character") for each in (encoding, "utf-8"))

    assert "??" in plain
    assert list(map(len, plain.splitlines())) == list(map(columns, japanese.splitlines()))


@posix_only
@pytest.mark.parametrize("arguments", [("validate", DECK), ("search", "--json"), ("convert", DECK, "--to", "csv")])
def test_a_closed_pipe_is_quiet_and_never_looks_like_a_verdict(arguments, closed_pipe):
    run = process(*arguments, stdout=closed_pipe)

    assert run.returncode == 141
    assert "Error" not in run.stderr


@posix_only
def test_results_outlive_a_closed_standard_error(closed_pipe):
    run = process("validate", "missing.txt", DECK, stderr=closed_pipe)

    assert run.returncode == 2
    assert "legal in movic" in run.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line_and_no_verdict():
    with Path("/dev/full").open("w") as full:
        run = process("validate", DECK, stdout=full)

    assert run.returncode == 2
    assert re.fullmatch(r"error: cannot write to standard output: .*\n", run.stderr)


@pytest.mark.parametrize("moment", ["hpdeck.cli.app.build_app", "hpdeck.decks.reading.read_file"])
def test_ctrl_c_gets_one_word_while_loading_or_working(moment, cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(moment, interrupt)

    assert cli("validate", DECK) == (130, "", "\nStopped.\n")


def test_a_packed_list_breaks_between_its_items():
    item = "4 Care of Magical Creatures"
    assert packed([item] * 3, "Hand: ", "  ") == f"Hand: {item}; {item};\n  {item}"
    assert max(map(columns, packed(["word " * 30, item]).splitlines())) <= 80
