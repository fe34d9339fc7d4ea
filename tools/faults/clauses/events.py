"""Makes an event that fits a pattern happen on a stage."""

from judgecall.terms import Term, make, parse, rewrite

from faults.clauses import circumstances, deeds, furnishing
from faults.clauses.props import Prop
from faults.clauses.references import conjuncts, player_in, zone_in
from faults.clauses.stage import ALICE, Party, Stage, action, other_than

_STEP_BEFORE = {"upkeep": "untap_step", "draw_step": "upkeep", "main1": "draw_step", "end_step": "main2"}
_EARLY_STEPS = ("untap_step", "upkeep", "draw_step", "main1")


def provoke(stage: Stage, pattern: Term, times: int = 1) -> None:
    """Gives the roles of the event's parties to the things that take them."""
    name = pattern.name
    if name == "either":
        provoke(stage, pattern.term(stage.dice.randrange(2)), times)
    elif name == "nth":
        provoke(stage, pattern.term(1), pattern.number(0))
    elif name == "per":
        provoke(stage, pattern.term(1), stage.dice.choice((1, 1, 3)))
    elif name == "state":
        circumstances.arrange(stage, pattern.term(0), True)
    elif name == "where":
        _provoke_where(stage, pattern.term(0), pattern.term(1), times)
    elif name == "event":
        verb, subjects, others = map(pattern.term, range(3))
        stage.roles["subject"], stage.roles["other_party"] = _happen(stage, verb, subjects, others, times)


def _provoke_where(stage: Stage, pattern: Term, condition: Term, times: int) -> None:
    name, truth = condition.name, stage.wishes.get(condition, True)
    if name == "reaches_chapter":
        # A linked chapter may have come before.
        stage.tested.counters.setdefault("lore", condition.number(0) - 1)
        stage.cause(f'put_counters({stage.tested.reference},"lore",some(1))')
        return
    if name == "exploited_by":
        stage.prop("battlefield", ALICE, "creature")
        exploiter = furnishing.something(stage, condition.term(0))
        exploiter.grant("keyword(exploit)")
        deeds.enter(stage, exploiter)
        return
    if name == "event_is":
        pattern = rewrite(pattern, lambda term: _with_detail(term, condition.term(0)))
    elif name == "damage_takes_life_below":
        pattern = parse("event(damage,you,anything)")
    elif _plainly(condition, truth) == (Term("first_of_draw_step"), True):
        pattern = make("event", parse("begin(draw_step)"), *pattern.args[1:])
    elif name in ("expends", "caused_by"):
        circumstances.arrange(stage, condition, truth)
    provoke(stage, pattern, times)
    with stage.during("history"):
        circumstances.arrange(stage, condition, truth)


def _plainly(condition: Term, truth: bool) -> tuple[Term, bool]:
    return _plainly(condition.term(0), not truth) if condition.name == "untrue" else (condition, truth)


def _with_detail(term: Term, detail: Term) -> Term:
    return make("event", make("having", term.args[0], detail), *term.args[1:]) if term.name == "event" else term


def stage_history(
    stage: Stage, verb: Term, subjects: Term, others: Term, times: int = 1, at_once: bool = False
) -> None:
    with stage.during("history"):
        _happen(stage, verb.term(0) if verb.name in ("ever", "last_turn") else verb, subjects, others, times, at_once)


def _happen(
    stage: Stage, verb: Term, subjects: Term, others: Term, times: int, at_once: bool = False
) -> tuple[Party, Party]:
    is_combat = verb.name == "having" and verb.term(1).name == "combat"
    verb = verb.term(0) if verb.name in ("having", "lacking") else verb
    # Of a move, the other party is the object as it was. Of creating, it is the kind of token.
    has_no_other = others.name == "anything" or verb.name in ("enter", "arrive", "create")
    with stage.during("history"):
        is_anyone = subjects.name == "anything" and (deeds.is_done_by_players(verb) or verb.name in ("begin", "damage"))
        subject = furnishing.someone(stage, Term("players") if is_anyone else subjects)
        other = "" if has_no_other else furnishing.someone(stage, others)
    if verb.name == "begin":
        _begin(stage, verb.term(0).name, subject if isinstance(subject, str) else ALICE)
    elif verb.name in ("damage", "excess_damage"):
        other = other if isinstance(other, Prop) else stage.prop("battlefield", other, "creature")
        if is_anyone and other.side:
            subject = other_than(other.side)
        if at_once:
            stage.event_amount = times
        deeds.damage(stage, subject, other, is_combat)
    elif isinstance(subject, str):
        deeds.by_player(stage, verb, subject, others, times, at_once)
    else:
        subject.count = 1 if subject.real else max(subject.count, times)
        if verb.name in ("enter", "arrive"):
            _start_from(stage, subject, others)
        deeds.to_object(stage, verb, subject, other, times)
    return subject, other or subject


def _start_from(stage: Stage, prop: Prop, origin: Term) -> None:
    prop.comes_from = zone_in(origin) or prop.comes_from
    for part in conjuncts(origin):
        if part.name == "owned_by":
            prop.side = prop.side or player_in(stage, part.term(0))


def _begin(stage: Stage, step: str, side: str) -> None:
    if stage.act == "aftermath":
        if step == "end_of_combat" and not stage.attackers:
            stage.attack(stage.prop("battlefield"))
        turns_later = 1 if side != (stage.active or ALICE) else 2 if step in _EARLY_STEPS or stage.varies(0.3) else 0
        stage.take(action("advance", step=step, turn=turns_later))
        return
    stage.active = stage.active or side
    stage.step = _STEP_BEFORE.get(step, "main1")
    if step == "end_of_combat":
        with stage.during("history"):
            stage.attack(stage.prop("battlefield"))
    stage.take(action("advance", step=step))
