"""A report replaces only an earlier report of its kind."""

import pytest

from tests.legality.lists import DAY, wizards

WRITERS = [("event", "--html"), ("event", "--csv"), ("goldfish", "--games", 1, "--html")]
every_writer = pytest.mark.parametrize("writer", WRITERS, ids=lambda writer: f"{writer[0]} {writer[-1]}")


@pytest.fixture
def write(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.txt").write_text(wizards("4 Forest Troll"))
    return lambda writer, *rest: cli(*writer, *rest, "deck.txt", "--on", DAY)


@every_writer
def test_a_forgotten_name_costs_no_list_unless_forced(write, writer, tmp_path):
    (tmp_path / "first.txt").write_text(wizards())
    run = write(writer, "first.txt")
    assert (run.code, (tmp_path / "first.txt").read_text()) == (2, wizards())
    assert "--force" in run.err
    assert write(writer, "first.txt", "--force").code == 0
    assert (tmp_path / "first.txt").read_text("utf-8") != wizards()


@every_writer
def test_a_report_replaces_its_own_kind_and_no_other(write, writer, tmp_path):
    (tmp_path / "out").touch()
    assert [write(writer, "out").code for _ in range(2)] == [0, 0]
    assert [write(other, "out").code for other in WRITERS if other != writer] == [2, 2]


@every_writer
def test_a_report_of_the_first_release_has_no_mark_and_still_counts(write, writer, tmp_path):
    write(writer, "out")
    lines = (tmp_path / "out").read_bytes().splitlines(keepends=True)
    (tmp_path / "out").write_bytes(b"".join(line for line in lines if b"hpdeck report" not in line))
    assert write(writer, "out").code == 0


@pytest.mark.parametrize("writer", [*WRITERS, ("convert", "--to", "text", "-o")], ids=str)
def test_not_even_force_replaces_the_format_file(write, writer, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "house.toml").write_text('extends = "revival"')
    assert write(writer, "house.toml", "--force", "--format", "~/house.toml").code == 2
    if writer[0] != "event":  # which never follows a player's own format
        (tmp_path / "deck.txt").write_text(f"Format: house.toml\n{wizards()}")
        assert write(writer, "house.toml", "--force").code == 2
    assert (tmp_path / "house.toml").read_text() == 'extends = "revival"'
