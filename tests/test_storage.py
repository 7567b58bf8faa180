import pytest

from hpdeck.errors import DeckFileError
from hpdeck.storage import write_atomically


def test_a_write_keeps_permissions_and_links_and_leaves_no_draft(tmp_path):
    target, link = tmp_path / "deck.txt", tmp_path / "link.txt"
    target.write_bytes(b"old")
    target.chmod(0o600)
    link.symlink_to(target)

    write_atomically(link, b"new")

    assert link.is_symlink()
    assert target.read_bytes() == b"new"
    assert target.stat().st_mode & 0o777 == 0o600
    assert sorted(path.name for path in tmp_path.iterdir()) == ["deck.txt", "link.txt"]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(DeckFileError, match="nowhere"):
        write_atomically(tmp_path / "nowhere" / "deck.txt", b"")
