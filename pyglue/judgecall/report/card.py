"""How a card was understood, and how many are."""

from typing import Any

from judgecall.cards.card import Card, Face
from judgecall.cards.coverage import POPULAR_RANK
from judgecall.report.quotes import card_prose
from judgecall.rulebook.wording import english
from judgecall.solver.naming import printed_form
from judgecall.terms import Term, parse


def _name(term: Term) -> str | None:
    return "its effect isn't understood" if term.name == "unread" else printed_form(term)


def card_data(card: Card) -> dict[str, Any]:
    return {
        "name": card.name,
        "supported": card.supported,
        "faces": [_face_data(face) for face in card.faces],
        **card_prose(card.name),
    }


def _face_data(face: Face) -> dict[str, Any]:
    return {
        "name": face.name,
        "characteristics": [english(parse(term), _name) for term in face.characteristics[1:]],
        "abilities": [
            {"line": line, "reading": english(parse(term), _name), "term": term}
            for line, term in face.abilities
            if not term.startswith("unread(")
        ],
        "unread": [{"line": line, "stopped_at": words} for line, words in face.blockers],
    }


def card_text(data: dict[str, Any]) -> str:
    lines = [f"{data['name']}: {'supported' if data['supported'] else 'unsupported'}"]
    for face in data["faces"]:
        lines += [face["name"]] * (len(data["faces"]) > 1)
        lines += ["  " + ", ".join(face["characteristics"])] * bool(face["characteristics"])
        entries = [(ability["line"], ability["reading"]) for ability in face["abilities"]]
        entries += [(entry["line"], f"NOT UNDERSTOOD {_stopped(entry['stopped_at'])}") for entry in face["unread"]]
        lines += [
            f"  line {line}: {text}" if line else f"  {text}"
            for line, text in sorted(entries, key=lambda entry: entry[0])
        ]
    if data["oracle_text"]:
        lines += ["", "Oracle text:", *("  " + line for line in data["oracle_text"].split("\n"))]
    lines += ["", "Rulings:"] * bool(data["rulings"]) + [
        f"  {ruling['date']}  {ruling['text']}".replace("\n", "\n    ") for ruling in data["rulings"]
    ]
    return "\n".join(lines)


def _stopped(words: str) -> str:
    return words if words.startswith("(") else f'near "{words}"'


def coverage_text(data: dict[str, Any]) -> str:
    count = len(data["supported"])
    return "\n".join(
        [
            f"{count:,} of {data['cards']:,} tournament cards are supported ({count / max(data['cards'], 1):.0%}),",
            f"and {data['popular_supported']:,} of the {data['popular']:,} with an EDHREC rank up to {POPULAR_RANK:,}.",
            "",
            "What blocks the most, weighted by popularity:",
            *(
                f"{entry['cards']:>6} cards  {_stopped(entry['stopped_at'])}, as on {entry['example']}"
                for entry in data["blockers"]
            ),
        ]
    )
