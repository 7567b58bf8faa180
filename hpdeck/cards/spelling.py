"""Whether one name is a slip of the hand for another, and not a different name.

A similarity score cannot tell: `Stupify` is as far from Stupefy as `Lumos` is from Fumos. So each edit is priced by how
often people make it by accident, and a word can pay only in proportion to its length.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import inf

_SLIP, _LIKELY, _UNLIKELY = 0.5, 1.0, 1.5
_SOUND_ALIKE = ("aeiouy", "ck", "cs", "sz")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {frozenset(pair) for row in _KEY_ROWS for pair in pairwise(row)}
MAX_EDITS = 3


def typo_cost(typed: Sequence[str], name: Sequence[str]) -> float:
    """How unlikely it is that these normalised words were meant as the name; infinite when they cannot have been."""
    typed_letters, letters = "".join(typed), "".join(name)
    if re.findall(r"\d+", typed_letters) != re.findall(r"\d+", letters):
        return inf
    if len(typed) != len(name):  # a space is missing or astray, which leaves room for one more slip
        cost = _edit_cost(typed_letters, letters)
        return cost if cost <= min(_LIKELY, _name_allowance(len(letters))) else inf
    total = 0.0
    for typed_word, word in zip(typed, name, strict=True):
        cost = 0 if typed_word == word else _edit_cost(typed_word, word)
        if cost > _word_allowance(max(len(word), len(typed_word)), len(letters) - len(word)):
            return inf
        total += cost
    return total if total <= _name_allowance(len(letters)) else inf


def _word_allowance(length: int, context: int) -> float:
    """`context` is the number of letters in the other words, which vouch for this one."""
    if length <= 3:
        return _LIKELY if context >= 10 else _SLIP
    if length <= 7:
        return _UNLIKELY if length >= 5 and context >= 4 else _LIKELY
    return 2.0 if context >= 6 else _UNLIKELY if context else _LIKELY


def _name_allowance(length: int) -> float:
    return _SLIP if length <= 5 else _LIKELY if length <= 9 else _UNLIKELY if length <= 15 else 2.5


def _edit_cost(typed: str, word: str) -> float:
    """Weighted edit distance, counting a swap of neighbouring letters as one edit."""
    costs = {(-1, -1): 0.0}
    for i in range(-1, len(typed)):
        for j in range(max(-1, i - MAX_EDITS), min(len(word), i + MAX_EDITS + 1)):
            ways = [costs.get((i, j), inf)]
            if i >= 0:
                ways.append(costs.get((i - 1, j), inf) + _extra_letter(typed, i))
            if j >= 0:
                ways.append(costs.get((i, j - 1), inf) + _extra_letter(word, j))
            if i >= 0 and j >= 0:
                ways.append(costs.get((i - 1, j - 1), inf) + _wrong_letter(typed[i], word[j], first=j == 0))
            if i > 0 and j > 0 and typed[i - 1] == word[j] and typed[i] == word[j - 1]:
                ways.append(costs.get((i - 2, j - 2), inf) + _SLIP)
            costs[i, j] = min(ways)
    return costs.get((len(typed) - 1, len(word) - 1), inf)


def _extra_letter(word: str, index: int) -> float:
    doubled = index > 0 and word[index] == word[index - 1]
    return _SLIP if doubled or word[index] == "ー" else _LIKELY


def _wrong_letter(typed: str, letter: str, first: bool) -> float:
    if typed == letter:
        return 0
    if any(typed in group and letter in group for group in _SOUND_ALIKE):
        return _LIKELY if first else _SLIP
    if first:  # people rarely get the first letter wrong: Cat is not Rat
        return 2.0
    return _LIKELY if frozenset((typed, letter)) in _NEIGHBOURS or not letter.isascii() else _UNLIKELY
