"""Every error that hpdeck raises for bad input. Each message names the cause and, where there is one, the fix."""


class HpdeckError(Exception):
    """Base of all the errors below."""


class DeckFileError(HpdeckError):
    """A file cannot be read or written at all. Faults on single lines are Problems instead."""


class FormatError(HpdeckError):
    """A format is unknown, belongs to the other game, or has a faulty definition."""


class CardNotFoundError(HpdeckError):
    """No card fits a name, or several do."""

    def __init__(self, message: str = "", suggestions: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.suggestions = suggestions
        """Ids of the cards that may have been meant, likeliest first."""


class CardDataError(HpdeckError):
    """Card data cannot be downloaded, imported or loaded."""


class QueryError(HpdeckError):
    """A search query cannot be understood."""


class UsageError(HpdeckError):
    """An argument is out of range, or the deck does not suit what was asked of it."""
