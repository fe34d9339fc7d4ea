"""Joins sentences that lean on the one before: "if you do", "otherwise", "instead"."""

from collections.abc import Callable

from judgecall.oracle.antecedents import Excerpt
from judgecall.oracle.discourse import deed_of
from judgecall.oracle.mentions import Mention, find_mentions, goes_to_battlefield
from judgecall.oracle.nouns import Unresolved, has_head, has_word
from judgecall.oracle.parser import MAX_TOKENS
from judgecall.oracle.sorts import slots_of
from judgecall.terms import Term, chain, found_in, make, rewrite, subterms, unchain

_WRAPPERS = {"by/2", "clause/2", "if/2", "where_x/2", "and/2"}
_OPTIONS = {"may/2", "may_pay/2"}
_SUCCEEDED = Term("succeeded")
_FAILED = make("untrue", _SUCCEEDED)
_DOERS = Term("doers")
_FOREVER = Term("forever")
_AGAIN = Term("this_process")
_SAME_RECIPIENT = Term("same_recipient")


def link_sentences(ability: Term) -> Term:
    """`sentences(...)` chains become plain instructions."""
    linked = rewrite(rewrite(ability, _with_its_subject), _linked)
    if found_in(linked, "half/1"):
        raise Unresolved("which way to round")
    return linked


def _with_its_subject(term: Term) -> Term:
    """In "they draw a card and lose 1 life", the second verb is no order to "you"."""
    if term.signature != "and/2" or term.term(0).signature != "by_several/1":
        return term
    at, by = term.term(0).term(0).args[0], term.term(0).term(0).term(1)
    actions, rest = [by.term(1)], unchain("and", term.term(1))
    while rest and rest[0].signature == "imperative/1":
        actions.append(rest.pop(0).term(0))
    return chain("and", [make("clause", at, make("by", by.args[0], chain("and", actions))), *rest])


def _linked(term: Term) -> Term:
    match term.signature:
        case "by_several/1":
            return term.term(0)
        case "imperative/1":
            return make("by", Term("you"), term.args[0])
        case "whole/2" if term.term(1).signature == "if/2":
            return _testing_the_spell(term.term(1).term(0), term.term(1).term(1)) or term
        case "sentences/1":
            done: list[Term] = []
            for sentence in unchain("then", term.term(0)):
                done = _continued(done, sentence)
            return chain("and", done)
    return term


def _testing_the_spell(condition: Term, permission: Term) -> Term | None:
    """In "you may cast it if it's a sorcery spell", the test is put to the spell that the card would be."""
    match condition:
        case Term("exists", (Term("and", (Term("pronoun"), Term("spells") as spells)),)):
            pass
        case _:
            return None

    def narrowed(term: Term) -> Term:
        if term.signature not in ("cast_now/5", "may_cast/4") or term.args[-2] != Term("anything"):
            return term
        return make(term.name, *term.args[:-2], spells, term.args[-1])

    changed = rewrite(permission, narrowed)
    return changed if changed != permission and len(_verbs(permission)) == 1 else None


def _continued(done: list[Term], sentence: Term) -> list[Term]:
    link = _LINKS.get(sentence.signature)
    if not done:
        if link or sentence.signature == "instead_if/2":
            raise Unresolved("no sentence before it")
        return [sentence]
    *earlier, previous = done
    if sentence.signature == "instead_if/2":
        return _instead(done, sentence)
    if sentence.name == "otherwise" and earlier and _is_conditional(earlier[-1]) and not _test_of(previous):
        raise Unresolved("otherwise")
    if _AGAIN in subterms(sentence):
        return _repeated(done, sentence)
    if link:
        return [*earlier, *link(previous, sentence)]
    if previous.name == "beforehand" and _waits_for(previous, sentence):
        return [*earlier, _delayed_with(previous, sentence)]
    if _is_conditional(previous) and _depends_on(done, sentence):
        return [*earlier, _extended(previous, lambda steps: _continued(steps, sentence))]
    if _DOERS in subterms(sentence) and not has_word(sentence, "may_pay") and _DOERS not in subterms(previous):
        return [*earlier, _as_cost(previous), sentence]
    return [*done, sentence]


def _waits_for(delayed: Term, sentence: Term) -> bool:
    """Whether the sentence speaks of the coin that a delayed ability flips, or of the permanent that it returns."""
    if _line(delayed) != _line(sentence) or sentence.name == "beforehand":
        return False
    words = {term.name for term in subterms(sentence)}
    if words & {"flips_won", "flips_lost"}:
        return "flip_coins" in _verbs(delayed)
    returns = any(term.name == "move" and term.args[1:2] == (Term("battlefield"),) for term in subterms(delayed))
    pronouns = [mention for mention in find_mentions(sentence) if mention.marker == "pronoun"]
    if not returns or not any(pronoun.kind in ("object", "objects") for pronoun in pronouns):
        return False
    if not pronouns[0].is_subject:
        raise Unresolved("what happens later")
    return True


def _delayed_with(term: Term, sentence: Term) -> Term:
    if term.signature == "triggered/2":
        return make("triggered", term.args[0], make("and", term.args[1], sentence))
    return make(term.name, *term.args[:-1], _delayed_with(term.term(-1), sentence))


def _repeated(done: list[Term], sentence: Term) -> list[Term]:
    """ "This process" is all that the text has said so far."""
    process = chain("and", done)
    if _line(done[0]) != _line(done[-1]) or any("this_way" in term.name for term in subterms(process)):
        raise Unresolved("this process")
    return [rewrite(sentence, lambda term: process if term == _AGAIN else term)]


def _is_conditional(sentence: Term) -> bool:
    """Whether it begins with "if"."""
    return sentence.signature == "if/2" or (sentence.name == "whole" and sentence.term(1).name == "concerning")


def _extended(conditional: Term, change: Callable[[list[Term]], list[Term]]) -> Term:
    if conditional.name != "if":
        return make(conditional.name, conditional.args[0], _extended(conditional.term(1), change))
    return make("if", conditional.args[0], chain("and", change(unchain("and", conditional.term(1)))))


def _depends_on(done: list[Term], sentence: Term) -> bool:
    """Whether, in "If C, A. B.", B is done only if C holds."""
    body = _conditional(done[-1]).term(1)
    if _line(body) != _line(sentence) or _verbs(sentence) == ["shuffle"]:
        return False
    # "The rest" of an earlier group are dealt with either way.
    the_rest = any(term.name == "every" and term.term(-1).name == "remaining" for term in subterms(sentence))
    if the_rest and _has_a_group(chain("and", done[:-1] or [Term("nothing")])) and not _has_a_group(body):
        return False
    if _test_of(done[-1]) == _SUCCEEDED and sentence.name != "if":
        return True
    choices = [make("chosen", term.args[1]) for term in found_in(body, "choose/3")]
    if not set(choices).isdisjoint(subterms(sentence)):
        return True
    # A target is there either way, so a sentence with a test of its own can act on it.
    has_own_test = sentence.name == "if" and not any(term.name == "pronoun" for term in subterms(sentence.term(0)))
    passed_over = ("pronoun", "aimed") if has_own_test else ("pronoun",)
    introduced = {mention.position for mention in find_mentions(body) if mention.marker not in passed_over}
    text = Excerpt(chain("and", [*done, sentence]), is_spell=False)
    moved = (text.of(m.term) for m in find_mentions(body) if goes_to_battlefield(m))
    arrivals = [text.source(mention) for mention in moved if mention.kind in ("object", "objects")]
    for pronoun in text.pronouns:
        if pronoun.start >= _start(sentence) and pronoun.kind in ("object", "objects", "player"):
            source = text.source(pronoun)
            if source.position in introduced or (source in arrivals and _is_used_as_a_permanent(pronoun)):
                return True
    return _DOERS in subterms(sentence) and _DOERS not in subterms(done[-1])


def _is_used_as_a_permanent(pronoun: Mention) -> bool:
    return has_head(pronoun.description, "permanents") or not {"affects.0", "sacrifice.1"}.isdisjoint(slots_of(pronoun))


def _has_a_group(instruction: Term) -> bool:
    return any(
        mention.marker != "pronoun" and mention.description.name == "lot" for mention in find_mentions(instruction)
    )


def _start(term: Term) -> int:
    return min((inner.number(0) for inner in found_in(term, "at/2")), default=-1)


def _line(term: Term) -> int:
    return _start(term) // MAX_TOKENS


def _if_you_do(previous: Term, sentence: Term) -> list[Term]:
    condition = _SUCCEEDED if sentence.name == "if_you_do" else _FAILED
    consequence = make("if", condition, sentence.args[-1])
    if has_word(previous, "anyone") and _is_about_no_player(sentence):
        # After "any opponent may ...", it is enough that one does.
        consequence = make("if", make("exists", _DOERS), sentence.args[-1])
    elif len(sentence.args) == 2:
        # "If they do" is asked of each of them.
        consequence = make("whole", sentence.term(0).args[0], make("concerning", sentence.args[0], consequence))
    tested = _test_of(previous)
    if tested and tested != condition:
        steps = unchain("and", _conditional(previous).term(1))
        if not any(map(_optional_cost, steps)):
            return [previous, consequence]
        if len(steps) == 1 or not _optional_cost(steps[-1]):
            raise Unresolved("if you do")
    if sentence.name == "if_you_dont" and not tested and _offers_a_move(previous):
        raise Unresolved("if you don't")
    if _is_conditional(previous):
        # The test means nothing unless the earlier condition held.
        return [_extended(previous, lambda steps: _tested(steps, sentence))]
    if sentence.name == "if_you_dont" and not _optional_cost(previous):
        raise Unresolved("if you don't")
    return [_as_cost(previous), consequence]


def _is_about_no_player(sentence: Term) -> bool:
    pronouns = (m for m in find_mentions(sentence.term(-1)) if m.marker == "pronoun")
    return sentence.signature == "if_you_do/2" and all(pronoun.kind != "player" for pronoun in pronouns)


def _offers_a_move(previous: Term) -> bool:
    """After "if it's a land, you may put it ...", "otherwise" may be for a failed test, a refusal or both."""
    conditional = _conditional(previous)
    if conditional.signature != "if/2" or not _optional_cost(conditional.term(1)):
        return False
    names = {term.name for term in subterms(conditional.args[1])}
    return "move" in names and "some" not in names


def _tested(steps: list[Term], sentence: Term) -> list[Term]:
    if _test_of(steps[-1]) or _is_conditional(steps[-1]) or _optional_cost(steps[-1]):
        return _continued(steps, sentence)
    return _continued([chain("and", steps)], sentence)


def _conditional(instruction: Term) -> Term:
    """The "if" that an instruction ends in, or something else."""
    while instruction.signature in ("whole/2", "concerning/2", "and/2"):
        instruction = instruction.term(1)
    return instruction


def _test_of(instruction: Term) -> Term | None:
    conditional = _conditional(instruction)
    return conditional.term(0) if conditional.name == "if" and conditional.args[0] in (_SUCCEEDED, _FAILED) else None


def _as_cost(instruction: Term) -> Term:
    if optional := _optional_cost(instruction):
        return optional
    if instruction.signature == "where_x/2" or (instruction.name == "clause" and instruction.term(1).name == "by"):
        return make(instruction.name, instruction.args[0], _as_cost(instruction.term(1)))
    if instruction.signature == "by/2":
        return make("by", instruction.args[0], make("attempt", instruction.args[1]))
    return make("attempt", instruction)


def _optional_cost(instruction: Term) -> Term | None:
    if instruction.signature == "attempt/1":
        return instruction
    if instruction.name in ("cast_now", "play_now"):  # These hold their own "may".
        return make("attempt", instruction)
    if instruction.signature in _OPTIONS:
        return make("may_pay", *instruction.args)
    if instruction.signature in _WRAPPERS and (inner := _optional_cost(instruction.term(1))):
        return make(instruction.name, instruction.args[0], inner)
    return None


def _otherwise(previous: Term, sentence: Term) -> list[Term]:
    if previous.signature in ("whole/2", "concerning/2"):
        return [make(previous.name, previous.args[0], *_otherwise(previous.term(1), sentence))]
    if previous.signature == "if/2":
        last = unchain("and", previous.term(1))[-1]
        if last.signature == "if/2" or _offers_a_move(previous):
            raise Unresolved("otherwise")
        return [make("if", *previous.args, sentence.args[0])]
    if previous.name == "clause" and _optional_cost(previous):
        return _if_you_do(previous, make("if_you_dont", sentence.args[0]))
    raise Unresolved("otherwise")


def _instead(done: list[Term], sentence: Term) -> list[Term]:
    """It replaces the nearest sentence that has the same verbs, or else the only one that it could."""
    verbs = _verbs(sentence.term(1))
    if done[-1].signature == "if/2" and done[-1].args[0] == _SUCCEEDED:
        return [*done[:-1], _extended(done[-1], lambda steps: _instead(steps, sentence))]
    alike = [index for index, previous in enumerate(done) if _verbs(previous) == verbs]
    deeds = [index for index, previous in enumerate(done) if _verbs(previous) != ["aim"]]
    if not alike and not (len(deeds) == 1 and len(_verbs(done[deeds[0]])) <= len(verbs)):
        raise Unresolved("instead")
    index = (alike or deeds)[-1]
    if index < len(done) - 1 and _mentions_after(done, index, sentence):
        raise Unresolved("instead")
    return [*done[:index], _replaced(done[index], sentence.term(0), sentence.term(1)), *done[index + 1 :]]


def _mentions_after(done: list[Term], index: int, sentence: Term) -> bool:
    """Whether the sentence may lean on those that come between it and the one that it replaces."""
    between = [mention for step in done[index + 1 :] for mention in find_mentions(step)]
    leans = any(term.name in ("pronoun", "this_way", "amount_this_way") for term in subterms(sentence))
    return leans and any(mention.marker != "pronoun" for mention in between)


def _replaced(previous: Term, condition: Term, replacement: Term) -> Term:
    if previous.signature == "where_x/2" and replacement.name != "where_x":
        return make("where_x", previous.args[0], _replaced(previous.term(1), condition, replacement))
    if _is_conditional(previous) or (previous.name == "whole" != replacement.name and not _test_of(previous)):
        raise Unresolved("instead")
    if _SAME_RECIPIENT in subterms(replacement):
        recipients = {term.term(2) for term in found_in(previous, "deal/3")}
        if len(recipients) != 1:
            raise Unresolved("instead")
        (recipient,) = recipients
        replacement = rewrite(replacement, lambda term: recipient if term == _SAME_RECIPIENT else term)
    if _optional_cost(replacement) and not _optional_cost(previous):
        # "You may do B instead" still does A if you don't.
        by = replacement.term(1)
        if replacement.name != "clause" or by.args[0] != Term("you") or by.term(1).name != "may":
            raise Unresolved("instead")
        replacement = make("one_of", Term("you"), by.term(1).args[1], previous)
    return make("if", condition, _lasting_as_long(replacement, previous), previous)


def _lasting_as_long(replacement: Term, previous: Term) -> Term:
    """ "It gets -4/-4 instead" changes only the numbers, so it keeps the duration of what it replaces."""
    durations = {term.term(0) for term in found_in(previous, "until/2")} - {_FOREVER}

    def timed(term: Term) -> Term:
        if term.signature != "until/2" or term.args[0] != _FOREVER or has_word(term, "control"):
            return term
        if len(durations) > 1 or not (has_word(term, "boost") and has_word(previous, "boost")):
            raise Unresolved("how long it lasts")
        return make("until", *durations, term.args[1])

    return rewrite(replacement, timed) if durations and _verbs(replacement) == _verbs(previous) else replacement


def _verbs(instruction: Term) -> list[str]:
    """The names of the simple things that it says to do. Of two alternatives, only the last counts."""
    if instruction.signature == "if/3":
        return _verbs(instruction.term(2))
    inner = [
        verb for part in instruction.args if isinstance(part, Term) and part.name != "gains" for verb in _verbs(part)
    ]
    if inner or instruction.signature != "clause/2":
        return inner
    return [deed_of(instruction).name]


def _no_regeneration(previous: Term, _: Term) -> list[Term]:
    return _amended(previous, "destroy/1", "can't be regenerated", "destroy", Term("no_regeneration"))


def _rounded(previous: Term, sentence: Term) -> list[Term]:
    return _amended(previous, "half/1", "which way to round", sentence.term(0).name)


def _amended(previous: Term, signature: str, problem: str, name: str, *more: Term) -> list[Term]:
    """Its terms of this signature get this name, and more arguments. It must have one."""
    if not found_in(previous, signature):
        raise Unresolved(problem)
    return [rewrite(previous, lambda term: make(name, *term.args, *more) if term.signature == signature else term)]


_LINKS: dict[str, Callable[[Term, Term], list[Term]]] = {
    "if_you_do/1": _if_you_do,
    "if_you_do/2": _if_you_do,
    "if_you_dont/1": _if_you_do,
    "if_you_dont/2": _if_you_do,
    "if_you_cant/1": _if_you_do,
    "if_you_cant/2": _if_you_do,
    "otherwise/1": _otherwise,
    "rounding/1": _rounded,
    "cant_be_regenerated/0": _no_regeneration,
}
