import pytest

from tests.runs.scripted import ScriptedRulebook


@pytest.fixture
def engine(monkeypatch):
    scripted = ScriptedRulebook()
    for module in ("matchup", "dealer", "sizing", "yardstick"):
        monkeypatch.setattr(f"hpdeck.analysis.runs.{module}.rulebook", lambda game: scripted)
    return scripted
