"""Made-up cards in the layouts of the public data."""


def hpjson_row(name="Paper Owl", **fields):
    return {
        "number": "1",
        "name": name,
        "type": ["Creature"],
        "lesson": ["Care of Magical Creatures"],
        "cost": "2",
        "dmgEachTurn": "1",
        "health": "3",
        "rarity": "Common",
        "effect": ["Made-up rules."],
        "setName": "Order of the Phoenix",
        "releaseDate": "09-2026",
    } | fields


def known_row(name="Accio", set_name="Base", number="73", **fields):
    """A row that names a bundled card and states no other fact than its type."""
    return {"name": name, "setName": set_name, "number": number, "type": ["Spell"]} | fields


def movic_row(number="02-001", name="ハリー・ポッター", tags=("グリフィンドール",), product="第2弾", **fields):
    return {
        "cardNumber": number,
        "cardName": name,
        "cardType": {"id": 8, "value": "Character"},
        "rarity": {"id": 1, "value": "R"},
        "cost": 2,
        "mp": 1,
        "ap": 3,
        "dp": 4,
        "text": "架空の効果。",
        "tags": [{"id": 1, "value": tag} for tag in tags],
        "specialIcons": [{"id": 2, "value": "Magic"}],
        "products": [{"id": 9, "value": product}],
        "qas": [],
    } | fields
