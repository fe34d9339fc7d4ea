"""What a change of card text or of rules is, read and checked before anything is run under it."""

import re
from collections.abc import Iterable
from pathlib import Path

import clingo

from judgecall.cards.card import Card, name_key
from judgecall.cards.oracle_cards import OracleCards
from judgecall.data.catalog import oracle_file
from judgecall.errors import DataError
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.files import documents_in
from judgecall.scenario.names import Names
from judgecall.terms import STRING

_MAX_RULE_CHARACTERS = 1_000_000
_INERT = re.compile(rf"%(?!\*).*|{STRING}")
_REFUSED = re.compile(
    r"%\*|:~|&|[^\t\n -~]|#(?!(count|sum|min|max|inf|sup|defined)\b|program\s+(base|cards|anywhere|tally)\b)\w*"
)


class CardText:
    """Cards that take the place of those of the same name: custom cards in YAML, or Scryfall's or MTGJSON's data."""

    def __init__(self, path: Path | None) -> None:
        self._custom = Names()
        self._custom_names: set[str] = set()
        self._published = OracleCards([])
        if path and path.suffix.lower() in (".yaml", ".yml"):
            for document in documents_in([path]):
                self._define(path, document.content)
        elif path:
            self._published = oracle_file(path)
            if not self._published.records:
                raise DataError(f"{path} has no card in it")

    def _define(self, path: Path, content: Node | InvalidScenario) -> None:
        try:
            if isinstance(content, InvalidScenario):
                raise content
            self._custom.define_card(content)
            self._custom_names.update(name_key(str(value)) for key, value in content.entries if key.value == "name")
        except InvalidScenario as error:
            raise DataError(f"{path}:{error.line}: {error.problem}") from None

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


def check_rules(paths: Iterable[Path]) -> None:
    """Raises DataError unless each file is plain, safe rules. clingo would run a #script, so none reaches it."""
    for path in paths:
        try:
            with path.open(encoding="utf-8-sig") as file:
                source = file.read(_MAX_RULE_CHARACTERS + 1)
        except (OSError, UnicodeError):
            raise DataError(f"{path} can't be read as UTF-8 text") from None
        if len(source) > _MAX_RULE_CHARACTERS:
            raise DataError(f"{path}: a file of rules can have at most {_MAX_RULE_CHARACTERS:,} characters")
        bare = _INERT.sub(lambda match: "" if match[0][0] == "%" else '""' + "\n" * match[0].count("\n"), source)
        if refused := _REFUSED.search(bare):
            line = bare.count("\n", 0, refused.start()) + 1
            raise DataError(f"{path}:{line}: rules can't have {refused[0]!r} outside a string or a % comment")
        _parse(path, bare)


def _parse(path: Path, source: str) -> None:
    messages: list[str] = []
    control = clingo.Control(["--warn=none"], logger=lambda _, message: messages.append(message))
    try:
        control.add(source)
        control.ground([])
    except RuntimeError as error:
        raise DataError(" ".join((messages or [str(error)])[0].replace("<block>", str(path)).split())) from None
