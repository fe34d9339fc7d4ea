"""What a description's nouns are, and which of its other words go with which noun."""

from collections.abc import Iterator

from judgecall.rulebook.book import subtype_lists
from judgecall.terms import Term, chain, make, rewrite, subterms, unchain

DESCRIBING = {"and/2", "or/2", "permanents/1", "spells/1", "cards/1", "sources/1"}
SIZES = {Term("power"), Term("toughness")}
_CREATURE = make("type", Term("creature"))
_LAND = make("type", Term("land"))
_INSTANT = make("is", make("type", Term("instant")))
_SORCERY = make("is", make("type", Term("sorcery")))
_DAMAGEABLE = {make("type", Term(name)) for name in ("creature", "planeswalker", "battle")}
_BASIC = make("is", make("supertype", Term("basic")))


class Unresolved(Exception):
    """The words fit the grammar, but what they refer to isn't certain."""


def head_words(description: Term) -> Iterator[Term]:
    """The words that say what it is itself, and not what it is attached to or compared with."""
    yield description.term(0) if description.signature == "is/1" else description
    if description.signature in DESCRIBING:
        for index in range(len(description.args)):
            yield from head_words(description.term(index))


def has_head(description: Term, *names: str) -> bool:
    return any(word.name in names for word in head_words(description))


def has_word(term: Term, *names: str) -> bool:
    return any(inner.name in names for inner in subterms(term))


def head_types(description: Term) -> set[Term]:
    """The card types that its nouns name or imply."""
    words = list(head_words(description))
    implied = {subtype_lists().get(str(word.args[0]), "") for word in words if word.signature == "subtype/1"}
    return {word for word in words if word.signature == "type/1"} | {make("type", Term(name)) for name in implied}


def could_be(description: Term, noun: Term) -> bool:
    """Whether the description has the noun, or is too open to rule it out."""
    words, wanted = set(head_words(description)), set(head_words(noun))
    if noun.name == "spells":
        return has_head(description, "spells") or not has_head(description, "permanents", "any_target", "host")
    only_spells = has_head(description, "spells") and not has_head(description, "permanents")
    types = head_types(description)
    if has_head(description, "any_target") and head_types(noun) and head_types(noun).isdisjoint(_DAMAGEABLE):
        return False
    if named := {word for word in wanted if word.signature == "subtype/1"}:
        return bool(named & words) or not (types or only_spells)
    if not head_types(noun):
        return noun.name != "permanents" or not only_spells
    if any(make("non", word) in words for word in wanted):
        return False
    return bool(wanted & types) or not (types or only_spells)


def overlap(first: Term, second: Term) -> bool:
    """Whether "other", said of the second, could mean other than the first."""
    if first.name == "host":
        return not head_types(second) or bool(head_types(second) & {_CREATURE, _LAND})
    if _is_yours(second) and _is_anothers(first):
        return False
    if has_head(first, "spells") != has_head(second, "spells") and has_head(first, "spells", "permanents"):
        return False
    return not head_types(first) or not head_types(second) or bool(head_types(first) & head_types(second))


def _is_yours(description: Term) -> bool:
    return any(
        word.name == "controlled_by" and word.term(0).name in ("you", "itself") for word in head_words(description)
    )


def _is_anothers(description: Term) -> bool:
    holders = (word for word in head_words(description) if word.name == "controlled_by")
    return any(Term("opponents") in subterms(holder) for holder in holders)


def scope_lists(term: Term) -> Term:
    """Rewrites each `listed(or(...))`, giving to one noun the words around the list that belong to it alone."""
    if term.signature in ("and/2", "listed/1"):
        parts = unchain("and", term)
        for index, part in enumerate(parts):
            if part.signature == "listed/1":
                shared = _scoped(parts[:index], unchain("or", part.term(0)), parts[index + 1 :])
                return scope_lists(chain("and", shared))
    if term.signature == "fallback/1":
        return scope_lists(term.term(0))
    if term.signature == "placed/2":
        return scope_lists(rewrite(term.term(1), lambda part: term.term(0) if part.name == "that_place" else part))
    if term.signature == "stat_is/2" and (own := _own_comparison(term)):
        return own
    if not term.args:
        return term
    return Term(term.name, tuple([scope_lists(part) if isinstance(part, Term) else part for part in term.args]))


def _scoped(before: list[Term], items: list[Term], after: list[Term]) -> list[Term]:
    # In "noncreature artifact or noncreature enchantment", and "basic land or Gate", each noun has its own adjectives.
    each_its_own = any(item.name == "modified_noun" for item in items)
    # So has a noun that is said twice: "enchanted creatures or enchantment creatures".
    each_its_own |= any(items[0] in unchain("and", item) for item in items[1:])
    first_only = [word for word in before if word.name != "pronoun" and (each_its_own or _fits_only_first(word, items))]
    if len(items) == 2 and unchain("and", items[0])[1:] == [_INSTANT] and items[1] == _SORCERY:
        # "Arcane instant or sorcery" is two kinds of Arcane spell.
        before, items = [*before, items[0].term(0)], [_INSTANT, _SORCERY]
    items = [make("and", *item.args) if item.name == "modified_noun" else item for item in _share_last_noun(items)]
    # In "artifact, enchantment, or creature with flying", only the creature need fly.
    creature_last = _CREATURE in head_types(items[-1]) and all(
        head_types(item) and _CREATURE not in head_types(item) for item in items[:-1]
    )
    # So in "Walls or creatures with flying", where the first noun would otherwise add nothing.
    creature_last |= items[-1] == make("is", _CREATURE) and all(head_types(item) for item in items[:-1])
    last_only = [word for word in after if creature_last and _is_about_creatures(word)]
    items[0] = chain("and", [*first_only, items[0]])
    items[-1] = chain("and", [items[-1], *last_only])
    return [
        *(word for word in before if word not in first_only),
        chain("or", items),
        *(word for word in after if word not in last_only),
    ]


def _fits_only_first(adjective: Term, items: list[Term]) -> bool:
    if adjective == make("is", Term("equipped")):
        return _CREATURE not in head_types(items[-1])
    return adjective == _BASIC and items[0] == make("is", _LAND)


def _share_last_noun(items: list[Term]) -> list[Term]:
    """ "Goblin or Elf creature" is two kinds of creature."""
    first, *rest = unchain("and", items[-1])
    if not rest or any(item.signature != "is/1" for item in items[:-1]):
        return items
    kinds = {item.term(0).name for item in (*items[:-1], first) if item.signature == "is/1"}
    if kinds == {"subtype"} and all(word.args[:1] and word.term(0).name != "subtype" for word in rest):
        return [*(chain("and", [item, *rest]) for item in items[:-1]), items[-1]]
    if kinds == {"type"} and not any(item in rest for item in items[:-1]):
        raise Unresolved("a list of nouns")
    return items


def _is_about_creatures(qualifier: Term) -> bool:
    if qualifier.name in ("whose", "stat_is"):
        return qualifier.args[0] in SIZES
    return qualifier.name in ("is", "non", "or") and any(word.name == "keyword" for word in subterms(qualifier))


def _own_comparison(term: Term) -> Term | None:
    """In "with power greater than its toughness", "its" is the creature being described."""
    operator, amount = term.term(1).args[0], term.term(1).term(1)
    if amount.name != "total" or {term.args[0], amount.args[0]} != SIZES:
        return None
    if amount.term(1).name != "pronoun" or amount.term(1).args[2] != Term("stat"):
        return None
    own = make("the", Term("candidate"))
    return make(
        "such_that", make("compare", make("total", term.args[0], own), operator, make("total", amount.args[0], own))
    )
