"""Promotional cards."""

import pytest

from tests.wizards.scene import Layout, Scene


@pytest.mark.parametrize("copies", [0, 2])
def test_house_points_heals_exactly_five_and_one_for_each_copy(copies):
    def scene(cards):
        return Scene(Layout(hand="House Points", discard=f"{copies}x House Points; {cards}x Accio"))

    assert not scene(4 + copies).can_play("House Points")
    assert scene(9).play("House Points").me.lost == -5 - copies
