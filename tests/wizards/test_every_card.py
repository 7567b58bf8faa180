"""Every part of every modelled card is seen to take effect. `sweep` says what counts."""

import importlib
import pkgutil

import pytest

from hpdeck.engine import is_compiled
from hpdeck.engine.wizards import abilities as a
from hpdeck.engine.wizards import terms
from hpdeck.engine.wizards.abilities.activated import Activated
from hpdeck.engine.wizards.abilities.damage import Damage
from hpdeck.engine.wizards.abilities.durations import Duration
from hpdeck.engine.wizards.abilities.filters import Called
from hpdeck.engine.wizards.abilities.statics import Rule
from hpdeck.engine.wizards.definitions import build_face
from hpdeck.engine.wizards.nodes import Limit, Node
from hpdeck.engine.wizards.terms import CANT_PLAY, Law
from hpdeck.engine.wizards.voice import READER
from tests.wizards.decks import POOL
from tests.wizards.scene import Layout, Scene
from tests.wizards.sweep import FACES, RandomGame, Table, parts_of, strike_off

MOST_GAMES = 400
BATCHES = 4
WOLVES, RAVENS = "10x Vicious Wolf", "14x Curious Raven"
STURDY, DISCARDER = Layout(blanks=120), Layout(hand="2x Confundus")


def poor(**zones):
    return Layout(rich=False, **zones)


# For the cards with a part that a random table seldom reaches.
TABLES = {
    "Invisibility Cloak": Table(
        Layout(play="Invisibility Cloak; Pet Rat"), Layout(hand="2x Toe Biter"), ("Play", "Pet")
    ),
    "Phoenix Feather Wand": Table(poor(hand="Phoenix Feather Wand", play="Charms; 6x Potions")),
    "Dragon Heart Wand": Table(poor(hand="Dragon Heart Wand", play="Charms; 6x Potions")),
    "Three-Month-Long Match": Table(Layout(play=f"Three-Month-Long Match; {WOLVES}"), STURDY),
    "World Cup Match": Table(Layout(play="World Cup Match", hand="4x Stupefy"), STURDY, ("Play",)),
    "Broom Flying Practice": Table(Layout(play=f"Broom Flying Practice; Ravenclaw Match; {WOLVES}"), STURDY),
    "Inter-House Final": Table(
        Layout(play="Inter-House Final", hand="12x Apparate"), Layout(play="Fluffy"), ("Apparate",)
    ),
    "Bagman's Deception": Table(
        Layout(play="Bagman's Deception; Ravenclaw Match"), Layout(hand="Catch the Snitch", play="Curious Raven")
    ),
    "Forbidden Corridor": Table(Layout(play="Forbidden Corridor")),
    "De-Gnoming the Garden": Table(Layout(play="De-Gnoming the Garden"), Layout(hand="6x Charms"), turns=10),
    "Dumbledore's Suspension": Table(Layout(play="Dumbledore's Suspension"), Layout(starter="Dean Thomas")),
    "Mandrake Draught": Table(Layout(starter="Seamus Finnigan", hand="6x Mandrake Draught"), favourites=("Seamus",)),
    "Spellotape": Table(Layout(play="Spellotape; Cage"), Layout(hand="Squiggle Quill"), ("Play", "Cage (")),
    "Harry, Young Marauder": Table(poor(starter="Harry, Young Marauder", play="6x Charms", hand="Rivals")),
    "12 Years in Azkaban": Table(Layout(play="12 Years in Azkaban"), Layout(play=RAVENS), ("2",)),
    "Rivals": Table(Layout(hand="Rivals"), Layout(play=RAVENS), ("Creature", "2")),
    "At the Three Broomsticks": Table(
        Layout(play="At the Three Broomsticks"), Layout(hand="10x Charms", deck="9x Accio"), ("Play",)
    ),
    "Eavesdropping on the Weasleys": Table(
        Layout(play="Eavesdropping on the Weasleys"), Layout(hand="4x Stupefy"), ("Stupefy", "Play")
    ),
    "Professor Flitwick, Charms Master": Table(
        Layout(starter="Professor Flitwick, Charms Master", hand="3x Stupefy"), Layout(play="4 Privet Drive")
    ),
    "Death Warrant": Table(Layout(hand="Death Warrant; Stupefy"), Layout(hand="Stupefy"), ("Stupefy",)),
    "Skeeter's Scoop": Table(Layout(hand="Skeeter's Scoop; Stupefy"), Layout(hand="Stupefy"), ("Stupefy",)),
    "Disciplinary Transfiguration": Table(
        Layout(hand="Disciplinary Transfiguration"), Layout(starter="Dean Thomas"), ("Dean Thomas",)
    ),
    "Fleur Delacour": Table(Layout(starter="Fleur Delacour", hand="Boil Cure", discard="10x Boil Cure; Charms")),
    "Weasley's Grandfather Clock": Table(
        poor(starter="Ron Weasley", hand="Weasley's Grandfather Clock", play="9x Transfiguration")
    ),
    "The Man With Two Faces": Table(poor(starter="The Man With Two Faces", hand="Morsmordre", play="12x Quidditch")),
    "Sorting Ceremony": Table(poor(hand="Sorting Ceremony", play="6x Charms")),
    "Harry, Second Year": Table(
        Layout(starter="Harry, Second Year", hand="Stupefy"), Layout(hand="Stupefy"), ("Stupefy",)
    ),
    "Ron, Youngest Brother": Table(Layout(starter="Ron, Youngest Brother")),
    "Forest Spider": Table(poor(hand="Forest Spider", play="Forest Spider; 7x Care of Magical Creatures")),
    "Professor Remus Lupin": Table(Layout(starter="Professor Remus Lupin"), Layout(play="Cage", discard="Cage")),
    "Secret-Keeper": Table(Layout(play="Secret-Keeper", blanks=5), Layout(play=WOLVES), ("Done",)),
    "Grim Sighting": Table(
        Layout(play="Grim Sighting", deck="20x Charms"), Layout(starter="Harry Potter", play="Cage")
    ),
    "Security Troll": Table(Layout(play="Security Troll; Pet Rat"), Layout(hand="Incarcifors"), ("Pet Rat",)),
    "Mischief Managed": Table(Layout(hand="Mischief Managed"), Layout(play="Vicious Wolf"), ("Vicious Wolf",)),
    "On the Hogwarts Express": Table(Layout(hand="On the Hogwarts Express; 6x Charms"), favourites=("Lesson",)),
    "Battered Old Suitcase": Table(
        Layout(play="Battered Old Suitcase", hand="4x Apparate"), DISCARDER, ("Play", "Done")
    ),
    "Fire Omens": Table(Layout(hand="6x Fire Omens"), DISCARDER),
    "Immaculate Concoction": Table(Layout(hand="6x Immaculate Concoction"), DISCARDER),
    "Time Travel Hijinks": Table(Layout(play="Time Travel Hijinks"), Layout(play="Cage", hand="6x Cage")),
    "Victory Party": Table(
        Layout(play="Ravenclaw Match", hand="Catch the Snitch; Victory Party"), favourites=("Play Catch",)
    ),
    "Final Score": Table(Layout(play="Hufflepuff Match", hand="Final Score"), Layout(hand="3x Charms")),
    "A Year of No Quidditch": Table(Layout(play="Slytherin Match", hand="A Year of No Quidditch"), Layout(play=RAVENS)),
    "Crookshanks' Aid": Table(poor(hand="Crookshanks' Aid; Mischief Managed", play="6x Charms")),
    "Lupin's Resignation": Table(
        Layout(hand="8x Lupin's Resignation", play="Vicious Wolf"), Layout(play="Ron Weasley")
    ),
    "Foe Glass": Table(Layout(play="Foe Glass"), Layout(hand="6x Charms"), ("Done", "Play Charms")),
    "Overhearing a Conversation": Table(
        Layout(play="Overhearing a Conversation"), Layout(hand="4x Rivals", discard="Ron Weasley")
    ),
    "Connolly and Quigley, Irish Beaters": Table(
        Layout(starter="Connolly and Quigley, Irish Beaters", hand="3x Final Score"), Layout(play="Vicious Wolf")
    ),
    "Death Eater Mask": Table(
        Layout(play="Death Eater Mask; Ron Weasley; 2x Charms"),
        Layout(hand="Potions Exam"),
        ("Play", "Ron Weasley", "Charms"),
    ),
    "Model Broomstick": Table(Layout(play="Model Broomstick", hand="Remembrall"), Layout(hand="Squiggle Quill")),
    "Fleur, Beauxbatons Champion": Table(Layout(starter="Fleur, Beauxbatons Champion", hand="4x Curious Raven")),
    "Crocodile Skin Handbag": Table(Layout(play="Crocodile Skin Handbag; Potions", hand="Noxious Poison")),
    "Dementor Swarm": Table(
        Layout(play="Dementor Swarm"), Layout(starter="Dean Thomas", hand="Hannah Abbott; Charms"), ("Play Hannah",)
    ),
}
# The card says both, though its ban on activating any ability already covers this one.
SUBSUMED = {"Dementor Swarm": ["you can't use Actions on abilities"]}
PATCHES_NODES = pytest.mark.skipif(is_compiled(), reason="the methods of compiled nodes cannot be patched")


def unseen_parts(face):
    """The text of each part that no game showed at work."""
    unseen, table = parts_of(face), TABLES.get(face.id)
    for seed in range(MOST_GAMES):
        if [part.text(READER) for part in unseen] == SUBSUMED.get(face.id, []):
            return []
        strike_off(face, unseen, RandomGame(face, seed, None if seed % 2 else table))
    return [part.text(READER) for part in unseen]


@PATCHES_NODES
@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_part_of_every_modelled_card_takes_effect(batch):
    unseen = {face.id: unseen_parts(face) for face in FACES[batch::BATCHES] if face.missing is None}
    assert {card: parts for card, parts in unseen.items() if parts} == {}, "add a table that suits the card to TABLES"


@PATCHES_NODES
def test_parts_that_do_nothing_are_not_seen(monkeypatch):
    working, *idle = Activated(Damage(1)), Activated(Damage(0), actions=2), Rule(CANT_PLAY, Called("No Such Card"))
    face = build_face(POOL["Cage"], (working, *idle))
    real_face = Scene.face_named
    monkeypatch.setattr(Scene, "face_named", lambda scene, name: face if name == "Cage" else real_face(scene, name))
    unseen = parts_of(face)
    for seed in range(20):
        strike_off(face, unseen, RandomGame(face, seed))
    assert unseen == idle


def test_every_word_of_the_card_language_is_on_a_modelled_card():
    """So the games above reach them all."""
    found = pkgutil.iter_modules(a.__path__, f"{a.__name__}.")
    modules = [terms, *(importlib.import_module(module.name) for module in found)]
    words = [(name, word) for module in modules for name, word in vars(module).items()]
    nodes = [node for face in FACES if face.missing is None for line in face.lines for node in line.walk()]
    classes = {base for kind in set(map(type, nodes)) for base in kind.__mro__}
    settings = {getattr(node, field, None) for node in nodes for field in ("law", "duration", "limit")}
    unused = {name for name, word in words if isinstance(word, type) and issubclass(word, Node) and word not in classes}
    unused |= {name for name, word in words if isinstance(word, Law | Duration | Limit) and word not in settings}
    assert unused == {"Unmodelled"}
