"""Every request here goes to a loopback server."""

import json
import shutil
import ssl
import subprocess
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from hpdeck.analysis.pool import import_cards, update_cards
from hpdeck.cards.importers import client, download
from hpdeck.cards.importers.client import Patience
from hpdeck.cards.pool import load_pool
from hpdeck.errors import CardDataError
from tests.pool.conftest import Reply
from tests.pool.rows import hpjson_row, movic_row

FILE = json.dumps([hpjson_row()]).encode()
RECORDS = {"02-001": movic_row(), "02-001a": movic_row("02-001a"), "02-002": movic_row("02-002", "ヘドウィグ")}


def sources(path, body):
    """Both sources: hpjson at /cards.json and Movic's list under /api."""
    if path == "/cards.json":
        return Reply(FILE)
    if path == "/api/masters":
        rarities = [{"id": 1, "value": "R"}, {"id": 2, "value": "R★"}]
        return Reply({"products": [{"id": 9, "value": "第2弾"}], "rarities": rarities, "cardTypes": []})
    if path == "/api/search":
        numbers = {(9, 1): ["02-001", "02-002"], (9, 2): ["02-001a", "02-001"]}[*body["productIds"], *body["rarityIds"]]
        return Reply({"total": 2, "overflow": False, "cards": [{"cardNumber": number} for number in numbers]})
    return Reply(RECORDS[body["cardNumber"]]) if path == "/api/detail" else Reply(status=404)


@pytest.fixture
def failing_update(cli, server, saved, home):
    """Run an update that must fail and leave earlier imports whole; give its message."""
    import_cards(saved([hpjson_row("Brass Toad", number="2")]))
    before = {file: file.read_bytes() for file in home.iterdir()}

    def run(path, *options):
        outcome = cli("pool", "update", "--url", server.url + path, *options)
        assert (outcome.code, outcome.out) == (2, "")
        assert {file: file.read_bytes() for file in home.iterdir()} == before
        return outcome.err

    return run


def test_a_file_is_downloaded_with_progress(server):
    server.answer, steps = sources, []
    result = update_cards(url=f"{server.url}/cards.json", progress=lambda *step: steps.append(step))
    assert result.changes.new_cards == ("Paper Owl",)
    assert steps[-1] == ("Downloading", len(FILE), len(FILE))
    assert server.requests == [("/cards.json", None)]


@pytest.mark.parametrize("options", [("--url", "{}/api"), ("--url", "{}/api/", "--game", "movic")])
def test_movics_list_is_fetched_card_by_card_with_pauses(options, cli, server, waits):
    server.answer = sources
    (result,) = cli("pool", "update", "--json", *(option.format(server.url) for option in options)).json
    assert result["new_cards"] == ["02-001", "02-002"]
    assert len(load_pool("movic")["02-001"].printings) == 2
    assert sorted(body["cardNumber"] for path, body in server.requests if path == "/api/detail") == sorted(RECORDS)
    assert sum(wait >= 0.1 for wait in waits) == len(server.requests) - 1


def test_both_games_are_updated_even_when_one_fails(cli, server, monkeypatch):
    monkeypatch.setitem(download.ADDRESSES, "wizards", f"{server.url}/cards.json")
    monkeypatch.setitem(download.ADDRESSES, "movic", f"{server.url}/api")
    server.answer, server.script = sources, [Reply(status=404)]
    run = cli("pool", "update")
    assert (run.code, "404" in run.err, "02-002 Hedwig" in run.out) == (2, True, True)
    assert cli("pool", "update").code == 0
    assert "Paper Owl" in load_pool("wizards")


@pytest.mark.parametrize("fault", [Reply(status=500), Reply(status=429), Reply(FILE[:20], promised=len(FILE))])
def test_a_passing_fault_is_retried_after_ever_longer_waits(fault, server, waits):
    server.answer, server.script = sources, [fault] * 3
    assert update_cards(url=f"{server.url}/cards.json").changes.new_cards == ("Paper Owl",)
    assert waits == [0, 0.5, 1, 2]


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(as_date, server, waits):
    header = format_datetime(datetime.now(UTC) + timedelta(seconds=90), usegmt=True) if as_date else "90"
    server.answer, server.script = sources, [Reply(status=429, headers=[("Retry-After", header)])]
    update_cards(url=f"{server.url}/cards.json")
    assert 60 < waits[1] <= 90


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (Reply(status=500), "answered 500", 4),
        (Reply(status=429, headers=[("Retry-After", "soon")]), "answered 429", 4),
        (Reply(status=429, headers=[("Retry-After", "3600")]), "wait 3,600 s", 1),
        (Reply(status=404), "answered 404", 1),
        (Reply(FILE[:20], promised=len(FILE)), "cut off", 4),
        (Reply(FILE[:20], promised=0), "cut off", 1),
        (Reply(b"20\r\n[{", promised=0, headers=[("Transfer-Encoding", "chunked")]), "cut off", 4),
        (Reply(b"<html>Sign in</html>"), "is not JSON", 1),
        (Reply(b"[", promised=10**10), "too large", 1),
    ],
)
def test_a_lasting_fault_is_named_and_changes_nothing(reply, cause, requests, server, failing_update):
    server.answer = lambda path, body: reply
    assert cause in failing_update("/cards.json")
    assert len(server.requests) == requests


def test_the_size_cap_holds_without_a_stated_length(server, failing_update, monkeypatch):
    monkeypatch.setattr(client, "MAX_CARD_DATA_BYTES", 100)
    server.script = [Reply(FILE, promised=0)]
    assert "too large" in failing_update("/cards.json")


@pytest.mark.parametrize(
    ("call", "reply", "cause"),
    [
        ("search", Reply({"total": 1, "overflow": True, "cards": [{"cardNumber": "02-001"}]}), "cut short"),
        ("search", Reply({"total": 2, "overflow": False, "cards": [{"cardNumber": "02-001"}]}), "cut short"),
        ("search", Reply({"message": "maintenance"}), "/search"),
        ("detail", Reply({"message": "maintenance"}), "02-001 is not a card"),
        ("detail", Reply(status=500), "answered 500"),
    ],
)
def test_part_of_movics_list_is_not_taken_for_the_whole(call, reply, cause, server, failing_update):
    server.answer = lambda path, body: reply if path == f"/api/{call}" else sources(path, body)
    assert cause in failing_update("/api")


@pytest.mark.parametrize("reply", [Reply(status=404), Reply(status=500), Reply(b"null")])
def test_one_missing_card_is_left_out_and_named(reply, cli, server):
    server.answer = lambda path, body: reply if body == {"cardNumber": "02-002"} else sources(path, body)
    run = cli("pool", "update", "--url", f"{server.url}/api", "--json")
    assert (run.code, run.json[0]["new_cards"]) == (0, ["02-001"])
    assert [line.split()[0] for line in run.json[0]["skipped"]] == ["02-002"]


def test_many_missing_cards_are_an_outage(server, failing_update):
    listing = Reply({"cards": [{"cardNumber": f"02-{number:03}"} for number in range(1, 100)]})

    def answer(path, body):
        if path == "/api/detail" and body["cardNumber"] not in RECORDS:
            return Reply(status=404)
        return listing if path == "/api/search" else sources(path, body)

    server.answer = answer
    assert "02-003 could not be fetched" in failing_update("/api")
    assert len(server.requests) < 20


@pytest.mark.parametrize("status", [301, 307, 308])
@pytest.mark.parametrize(("path", "cards"), [("/cards.json", 1), ("/api", 2)])
def test_a_source_that_has_moved_is_asked_the_same_there(status, path, cards, server):
    def moved(path, body):
        new = path.removeprefix("/old")
        return sources(path, body) if new == path else Reply(status=status, headers=[("Location", new)])

    server.answer = moved
    assert len(update_cards(url=f"{server.url}/old{path}").changes.new_cards) == cards


@pytest.mark.skipif(not shutil.which("openssl"), reason="making a certificate needs openssl")
def test_an_untrusted_certificate_is_not_taken_for_an_outage(cli, server, waits, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.answer, server.socket = sources, context.wrap_socket(server.socket, server_side=True)
    update = ("pool", "update", "--url", f"{server.url.replace('http', 'https')}/cards.json")

    run = cli(*update)
    assert (run.code, "certificate is not trusted" in run.err, "try again" in run.err) == (2, True, False)
    assert len(waits) == 1
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert cli(*update).code == 0


def test_status_names_the_sets_that_are_lacking_until_they_are_imported(cli, saved):
    def lacking():
        return [each["name"] for each in cli("pool", "status", "--game", "movic", "--json").json[0]["lacking"]]

    assert "Chamber of Secrets, Part 1 (2026-10-24)" in cli("pool", "status").out
    import_cards(saved([movic_row("03-001", product="ブースターパック／『ハリー・ポッターと秘密の部屋』 Part.1")]))
    assert lacking() == ["the promotional card PR-001"]
    import_cards(saved([movic_row("PR-001", product="プロモ")]))
    assert lacking() == []


def test_the_other_games_data_is_refused(server, failing_update):
    server.answer = sources
    assert "holds wizards cards" in failing_update("/cards.json", "--game", "movic")


def test_a_redirect_is_followed_but_not_to_a_file(server, failing_update, saved):
    server.answer = sources
    server.script = [Reply(status=302, headers=[("Location", saved(FILE).as_uri())])]
    assert "302" in failing_update("/moved.json")
    server.script = [Reply(status=302, headers=[("Location", "/cards.json")])]
    assert update_cards(url=f"{server.url}/moved.json").changes.new_cards == ("Paper Owl",)


def test_a_silent_or_endless_answer_times_out(server, monkeypatch):
    server.answer, server.script = sources, [None]
    monkeypatch.setattr("hpdeck.analysis.pool.Patience", lambda: Patience(timeout=0.05, attempts=1))
    with pytest.raises(CardDataError, match="no answer in"):
        update_cards(url=f"{server.url}/cards.json")
    monkeypatch.setattr("hpdeck.analysis.pool.Patience", lambda: Patience(deadline=-1))
    with pytest.raises(CardDataError, match="still unfinished"):
        update_cards(url=f"{server.url}/cards.json")


@pytest.mark.parametrize("url", ["cards.json", "", "http://", "http://[", "file:cards.json"])
def test_an_address_must_be_http(url, cli):
    run = cli("pool", "update", "--url", url)
    assert run.code == 2
    assert "pool import" in run.err
