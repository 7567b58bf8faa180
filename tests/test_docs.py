"""The manual's examples run, and show what they really print; its links lead somewhere."""

import re
import shlex
import shutil

import pytest

from hpdeck.cli.app import COMMANDS
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
ELISION = "..."

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_session(block, cli):
    """Each line shown under a command must be a whole line of its output, in that order."""
    before, *commands = re.split(r"^\$ ", block, flags=re.MULTILINE)
    assert not before, "a console block starts with a command"
    for command, *shown in map(str.splitlines, commands):
        program, *arguments = shlex.split(command)
        assert program == "hpdeck", command
        run = cli(*arguments)
        assert run.code < 2 or any(line.startswith("error:") for line in shown), f"{command}\n{run.err}"
        unread = (line.rstrip() for line in (run.out + run.err).splitlines())
        for line in shown:
            assert line == ELISION or line.rstrip() in unread, f"{command} lacks {line!r}:\n{run.out}{run.err}"


@every_page
def test_the_examples_run(page, cli, capsys, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HPDECK_HOME", str(tmp_path / "home"))
    names = {"__name__": "example"}
    for language, block in FENCE.findall(page.read_text("utf-8")):
        if language == "console":
            run_session(block, cli)
        elif language == "python":
            exec(compile(block, page.name, "exec"), names)
            capsys.readouterr()


@every_page
def test_the_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@every_page
def test_the_source_files_named_exist(page):
    paths = re.findall(r"`((?:hpdeck|cardpool|tests)/[\w./]*)`", prose(page))

    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_links_to_every_page():
    readme, *pages = PAGES

    assert [page.name for page in pages if f"({page.relative_to(ROOT).as_posix()})" not in prose(readme)] == []


def test_every_command_is_in_the_reference():
    reference = prose(ROOT / "docs" / "commands.md")

    assert [name for name in COMMANDS if not re.search(rf"^\| (.*`, )?`{name}[ `]", reference, re.MULTILINE)] == []
