"""Quotes Oracle text, rulings and rules from the user's data."""

from typing import Any

from judgecall.data.catalog import catalog, stored_record
from judgecall.data.store import installed_store
from judgecall.rulebook.edition import RULE_NUMBER, cited_digests, edition_of, locate, split_rules

NO_DATA = "Run `judgecall data update` for the text."


def card_prose(name: str) -> dict[str, Any]:
    card = catalog().find(name)
    record = stored_record(card) if card else None
    if record is None:
        return {"oracle_text": None, "rulings": []}
    texts = [face.get("oracle_text", "") for face in record.get("card_faces") or [record]]
    return {
        "oracle_text": "\n//\n".join(texts),
        "rulings": [{"date": date, "text": text} for date, text in record["rulings"]],
    }


def quoted_rules(numbers: list[str]) -> list[dict[str, Any]]:
    """Numbers are those of the cited edition. A rule is quoted only if the user's edition has the same words."""
    store = installed_store()
    text = store.rules if store else None
    rules, edition = split_rules(text or ""), edition_of(text or "")
    quotes = []
    for number in numbers:
        found = locate(number, rules) if text else None
        note = NO_DATA if not text else f"The edition of {edition} has reworded or removed it." if not found else ""
        note = f"It is rule {found} in the edition of {edition}." if found and found != number else note
        quotes.append({"number": number, "current_number": found, "text": rules.get(found or ""), "note": note})
    return quotes


def quotes_text(quotes: list[dict[str, Any]]) -> str:
    return "\n".join(dict.fromkeys(NO_DATA if quote["note"] == NO_DATA else _quote_text(quote) for quote in quotes))


def _quote_text(quote: dict[str, Any]) -> str:
    if quote["note"]:
        return f"Cited as {quote['number']}. {quote['note']}" + (
            f"\n{quote['current_number']}  {quote['text']}" if quote["text"] else ""
        )
    return f"{quote['number']}  {quote['text']}"


def quotations(solution: dict[str, Any], text: str) -> str:
    """The text of the cards in this solution, and of the rules that `text` cites."""
    if installed_store() is None:
        return NO_DATA
    texts = {name: card_prose(name)["oracle_text"] for name in solution["cards"]}
    cards = [f"{name}: {prose}".replace("\n", "\n  ") for name, prose in texts.items() if prose]
    numbers = [number for number in dict.fromkeys(RULE_NUMBER.findall(text)) if number in cited_digests()]
    return "\n".join([*cards, quotes_text(quoted_rules(numbers))] if numbers else cards)
