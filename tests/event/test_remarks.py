"""Second thoughts in a form's other answers."""

import pytest

from tests.decks.test_amendments import LIST
from tests.event.forms import check_form, form

JAPANESE = "Pt003\n4 S01-008\n"


def doubts(folder, decklist, question, answer):
    text = form(["Name", "Decklist", question], ["Player 1", decklist, answer])
    (entrant,) = check_form(folder, text, on="2026-08-15").entrants
    return [problem for problem in entrant.deck.problems if problem.doubts_the_list]


@pytest.mark.parametrize(
    ("decklist", "question", "answer"),
    [
        (LIST, "Comments", "Could you add a boar to my deck?"),
        (LIST, "Comments", "Hello!\nboars up to five"),
        (LIST, "Message", "I took out a Stupefy"),
        (LIST, "Message", "forgot one Lesson"),
        (JAPANESE, "備考", "フレッドをもう一枚お願いします"),
        (JAPANESE, "その他", "やっぱりフレッドは抜きます"),
        (JAPANESE, "Notes", "one more Fred please"),
    ],
)
def test_a_second_thought_in_another_answer_is_doubted(tmp_path, decklist, question, answer):
    (doubt,) = doubts(tmp_path, decklist, question, answer)
    assert question in doubt.message


@pytest.mark.parametrize(
    "answer",
    ["I'll be 10 minutes late, sorry", "Can I pay on the day?", "checked", "No", "Gryffindor", "10分ほど遅れます"],
)
def test_other_answers_raise_no_doubt(tmp_path, answer):
    assert doubts(tmp_path, LIST, "Comments", answer) == doubts(tmp_path, JAPANESE, "備考", answer) == []
