"""Tab completion: the answers, and what a real bash makes of them."""

import os
import select
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT

MOVIC, REVIVAL = ROOT / "examples" / "movic.txt", ROOT / "examples" / "revival.txt"


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("val", ["validate"]),
        ("pool re", ["reset"]),
        ("pool status --g", ["--game"]),
        ("validate deck.txt --str", ["--strict"]),
        ("validate --format cl", ["classic"]),
        ("validate --names=", ["--names=en", "--names=ja"]),
        ("convert deck.txt --to la", ["lackey"]),
        ("goldfish deck.txt --effort ", ["deep", "normal", "quick"]),
        ("versus a b --opponent-effort=q", ["--opponent-effort=quick"]),
        ("search --sort co", ["cost"]),
        ("new --starter 'Ron the", ["Ron the Brave"]),
        ("new --starter 'Forest Tr", []),
        ("card --on 2026-01-01 forest tr", ["Troll"]),
        ("card アルバス", ["アルバス・ダンブルドア"]),
        ('add missing.txt --side "4 forest tr', ["4 Forest Troll"]),
        (f"add {MOVIC} Tro", ["Troll"]),
        (f"remove {REVIVAL} Her", ["Hermione Granger"]),
        ("validate exam", []),
        ("add exam", []),
        ("nonsense --", []),
    ],
)
def test_a_line_is_completed(cli, typed, answers):
    run = cli("completion", "fish", f"--line=hpdeck {typed}")

    assert (run.code, run.out.splitlines()) == (0, answers)


def test_the_shell_is_the_users_own_unless_named(cli, monkeypatch):
    monkeypatch.setenv("SHELL", "/bin/zsh")

    assert "compdef" in cli("completion").out
    assert "bash, zsh or fish" in cli("completion", "csh").err


@pytest.mark.skipif(not (shutil.which("bash") and hasattr(os, "openpty")), reason="needs bash and a terminal")
def test_bash_passes_on_a_completed_name_as_one_word(tmp_path):
    (tmp_path / "my deck.txt").touch()
    lines = {
        "add my\t hagrid\\'s\\ ho\t": "<add><my deck.txt><Hagrid's House>",
        "add x '4 Hagrid'\\''s Ho\t--format=cl\t": "<add><x><4 Hagrid's House><--format=classic>",
        'add x "Fred & George W\t': "<add><x><Fred & George Weasley>",
    }
    # Only completion reaches the real command. A line that is run shows its words instead.
    (tmp_path / "rc").write_text(f"""
        hpdeck() {{
            if [ "$1" = completion ]; then "{sys.executable}" -m hpdeck "$@"; else printf '<%s>' "$@" >> words; fi
        }}
        eval "$(hpdeck completion bash)"
    """)
    environment = os.environ | {"PYTHONPATH": str(ROOT), "HOME": str(tmp_path), "INPUTRC": os.devnull, "TERM": "dumb"}
    keyboard, terminal = os.openpty()
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    command = ["bash", "--rcfile", "rc", "-i"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, start_new_session=True, **ends) as bash:
        try:
            select.select([keyboard], [], [], 30)
            os.write(keyboard, "".join(f"hpdeck {line}\n" for line in lines).encode() + b"exit\n")
            bash.wait(60)
        finally:
            bash.kill()
            os.close(keyboard)
            os.close(terminal)

    assert (tmp_path / "words").read_text() == "".join(lines.values())
