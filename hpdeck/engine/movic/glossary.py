"""What the keywords in generated card text mean."""

import re

_MEANINGS = {
    "P-Link": "Works only if your Partner has that tag or name.",
    "Haste": "May attack on the turn it enters.",
    "Charge": "May attack Characters, but not the Partner, on the turn it enters.",
    "Counterattack": "When it is attacked or blocks, it Downs an attacker whose DP is below its AP.",
    "Supporter": "Its abilities work from Support too. Other Characters' work only in Main.",
    "Equip": "Goes under one of your Characters, takes no slot, and is discarded when that Character leaves.",
    "Assist": "Usable once you have rested your attackers, before you name their target.",
    "Always": "In force while the card is in play. A Character must be in Main, unless it is a Supporter.",
    "Declare": "You may use it at the time shown, by paying what is shown.",
    "Use": "Pay the card's cost at the time shown; it resolves and is discarded.",
    "BREAK": "When this card is flipped as Life, you may do this instead of keeping it, whatever the time.",
    "Enter": "Happens when the card comes into play (a Character, into Main), not when it moves from Support.",
    "Attack": "Happens each time the card attacks.",
    "Block": "Happens each time the card blocks.",
    "Down": "A Downed Character leaves Main: its owner discards it or moves it to Support, rested.",
    "Ready": "Stand a rested card up. A ready Character can attack or block, and cannot be attacked.",
    "Rest": "Turn a card sideways until its owner's next turn. A rested Character in Main can be attacked.",
    "Main": "Your 3 slots for Characters that attack and block.",
    "Support": "Your 4 slots for Locations, Items and Characters that sit out of duels.",
    "AP/DP": "Attack and defence. An attack Downs a Character if its AP is above that DP; so does falling to 0 DP.",
    "then": "If a step cannot be done in full, it is skipped, and so are the steps after it.",
    "house": "Gryffindor, Hufflepuff, Ravenclaw or Slytherin. A Partner with none of these tags has no house.",
    "Magic": "Pay for it with MP, or by resting a Main Character that has the Magic icon and costs at least as much.",
}
_SPELLINGS = {
    "Down": r"Down(ed)?\b",
    "Ready": r"[Rr]eady\b",
    "Rest": r"[Rr]est(ed|s)?\b",
    "AP/DP": r"\d/[+-]\d|[AD]P\b",
}


def glossary(text: str) -> tuple[tuple[str, str], ...]:
    """Each keyword in the text, with its meaning."""
    return tuple(
        (word, meaning)
        for word, meaning in _MEANINGS.items()
        if re.search(rf"\b(?:{_SPELLINGS.get(word, word)})\b", text)
    )
