"""Lists that hide a fault (`cases/hidden`), and legal ones as people type, paste and save them (`cases/ordinary`)."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gets_its_verdict_and_its_cards(cli, name):
    case = EXPECTED[name]
    options = ["--format", case["format"]] * bool(case["format"]) + ["--strict"] * case.get("strict", False)
    run = cli("validate", CASES / name, "--on", case["on"], "--json", *options)
    results = run.json if isinstance(run.json, list) else [run.json]

    assert run.code == (0 if case["verdict"] == "legal" else 1)
    if "decks" in case:
        assert [{key: each[key] for key in ("leader", "main", "side")} for each in results] == case["decks"]
        assert {each["format"] for each in results} == {case.get("judged_in", case["format"])}
