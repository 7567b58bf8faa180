from datetime import date

import pytest

from hpdeck.analysis.search.catalogue import Catalogue
from hpdeck.analysis.search.parser import parse_query


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue(date(2026, 5, 1))


@pytest.fixture(scope="session")
def find(catalogue):
    """The ids of the cards that a query fits."""

    def ids(text):
        query = parse_query(text, catalogue)
        return {card.id for card in catalogue.cards if query.matches(card)}

    return ids
