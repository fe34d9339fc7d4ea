"""What a change of card text is, read and checked before anything is run under it."""

from pathlib import Path

from judgecall.cards.card import Card, name_key
from judgecall.cards.oracle_cards import OracleCards
from judgecall.data.catalog import oracle_file
from judgecall.errors import DataError
from judgecall.scenario.documents import InvalidScenario, well_formed
from judgecall.scenario.files import documents_in
from judgecall.scenario.names import Names


class CardText:
    """Cards that take the place of those of the same name: custom cards in YAML, or Scryfall's or MTGJSON's data."""

    def __init__(self, path: Path | None) -> None:
        self._custom = Names()
        self._custom_names: set[str] = set()
        self._published = OracleCards([])
        if path and path.suffix.lower() in (".yaml", ".yml"):
            for document in documents_in([path]):
                try:
                    self._custom_names.add(name_key(self._custom.define_card(well_formed(document.content)).name))
                except InvalidScenario as error:
                    raise DataError(document.located(error)) from None
        elif path:
            self._published = oracle_file(path)
            if not self._published.records:
                raise DataError(f"{path} has no card in it")

    def find(self, name: str) -> Card | None:
        custom = self._custom.find_card(name) if name_key(name) in self._custom_names else None
        return custom[0] if custom else self._published.find(name)


class RevisedNames(Names):
    """Revised text wins even over a scenario's own custom card."""

    def __init__(self, text: CardText) -> None:
        super().__init__()
        self._text = text

    def card_called(self, name: str) -> Card | None:
        revised, usual = self._text.find(name), super().card_called(name)
        # A face doesn't take its name from a whole card.
        is_taken = revised and usual and name_key(revised.name) != name_key(usual.name) == name_key(name)
        return usual if is_taken else revised or usual
