"""The unread lines that stopped a search, and those that a scenario is played without."""

from collections.abc import Collection

from judgecall.cards.card import UnreadLine, face_term
from judgecall.search.solving import Solving
from judgecall.solver.vocabulary import Output, Word


def unread_reasons(solving: Solving) -> dict[str, UnreadLine]:
    """Each line that stopped some line of play, by the atom that says so."""
    given = {reason for stop in solving.unsupported for reason in stop.reasons}
    found = {}
    for card in sorted(solving.scenario.cards, key=lambda card: card.name) if given else ():
        for number, face in enumerate(card.faces, 1):
            for line, words in face.blockers:
                atom = Output.UNSUPPORTED(Word.UNREAD.term(face_term(card.name, number), line))
                if atom in given:
                    found[atom] = UnreadLine(card.name, face.name, line, words)
    return found


def blocking_sentences(lines: Collection[UnreadLine]) -> str:
    named = "; ".join(
        f"{line} isn't understood" if line.line else f"the card {line.face} isn't understood {line.stopped_at}"
        for line in lines
    )
    them = "it" if len(lines) == 1 else "them"
    return f"{named}. To answer without {them}, add `ignore_unread: true` to the scenario, or pass --ignore-unread"


def stating(message: str, ignored: Collection[UnreadLine]) -> str:
    """The message, and what the answer leaves out."""
    statement = "Played without text that isn't understood: " + "; ".join(map(str, ignored))
    return ". ".join(filter(None, [message.removesuffix("."), statement])) if ignored else message
