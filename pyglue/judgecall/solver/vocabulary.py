"""All that Python knows of the rulebook by name. A test holds each name to its declaration in asp/."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache

from judgecall.datalog.symbols import signature_of
from judgecall.rulebook.book import rulebook
from judgecall.terms import Term, Value, parse


class Mark(StrEnum):
    """The marks on declarations that the search goes by. docs/writing-rules.md says what each means."""

    ACTION = auto()
    AIMS = auto()
    ANNOUNCES = auto()
    BETWEEN_ACTIONS = auto()
    CHECKPOINT = auto()
    CONCLUDING = auto()
    DESCRIBES = auto()
    DISPATCH = auto()
    FINAL = auto()
    INCIDENTAL = auto()
    OPEN = auto()
    OPTION = auto()
    OVERALL = auto()
    PAYMENT = auto()
    ROOT = auto()
    SETTLES = auto()
    STAGES = auto()
    TOLERANT = auto()
    VIEW = auto()
    WAIVABLE = auto()


@cache
def marked(mark: Mark) -> frozenset[str]:
    """The signatures that are declared with it."""
    return rulebook().marked(mark)


class _Signature(StrEnum):
    def __call__(self, *args: Value) -> str:
        """The atom with these arguments, as ASP."""
        return str(self.term(*args))

    def term(self, *args: Value) -> Term:
        name, arity = self.split_up
        assert len(args) == arity, self
        return Term(name, args)

    @property
    def split_up(self) -> tuple[str, int]:
        name, _, arity = self.partition("/")
        return name, int(arity)

    def among(self, atoms: Iterable[str]) -> list[Term]:
        return [parse(atom) for atom in atoms if signature_of(atom) == self]


class Task(_Signature):
    """Those that Python starts, or looks for in a line of play."""

    TRYING_CLAIMED_ACTION = "trying_claimed_action/1"
    BEGINNING = "beginning/1"
    CHECKING = "checking/0"
    CLOSING = "closing/0"
    COMPLETING = "completing/1"
    CONFIRMING_DECLARATION = "confirming_declaration/1"
    DECLARING_ATTACKERS = "declaring_attackers/0"
    DECLARING_BLOCKERS = "declaring_blockers/0"
    DESCRIBING = "describing/0"
    DISCOUNTING = "discounting/0"
    ENDING_STEP = "ending_step/0"
    HEEDING_AIM = "heeding_aim/0"
    RESOLVING_ON_TRIAL = "resolving_on_trial/1"
    JUDGING_LOOP = "judging_loop/0"
    LAYERING = "layering/0"
    LOOPING = "looping/0"
    NAMING = "naming/0"
    OBSERVING = "observing/0"
    OFFERING = "offering/2"
    OPENING = "opening/0"
    PLAYING_LAND = "playing_land/3"
    PRICING = "pricing/1"
    PRIORITY = "priority/0"
    RESOLVING = "resolving/1"
    REVIEWING = "reviewing/1"
    SETTING_UP = "setting_up/0"


class Output(_Signature):
    """The atoms of an answer set."""

    ADD = "add/1"
    ASSUMED = "assumed/1"
    AWAITS = "awaits/1"
    CHOSE = "chose/2"
    DEL = "del/1"
    DID = "did/2"
    HALT = "halt/0"
    ILLEGAL = "illegal/2"
    INCOMPLETE = "incomplete/1"
    LAYERED = "layered/5"
    MISSED = "missed/2"
    PROBE_ALL = "probe_all/1"
    PROBE_ANY = "probe_any/1"
    REFUSAL = "refusal/2"
    REPORT = "report/1"
    THEN = "then/2"
    UNSUPPORTED = "unsupported/1"


class Fact(_Signature):
    """Those that Python reads in a position, among the cards' facts or in a report."""

    ALL_PASSED = "all_passed/0"
    ATTACK_DECLARED = "attack_declared/0"
    BLANK = "blank/1"
    BOUND = "bound/3"
    CARD = "card/2"
    COULD_DECLARE = "could_declare/3"
    DEALT_FROM = "dealt_from/2"
    TALLIED_IN_ROUND = "tallied_in_round/2"
    EARLIER = "earlier/2"
    EFFECT = "effect/1"
    FACE_HAS = "face_has/2"
    GIVES_ABILITY = "gives_ability/2"
    HAS_PRIORITY = "has_priority/1"
    IS_TRIGGER = "is_trigger/1"
    KEYWORD_OF = "keyword_of/2"
    LABEL = "label/2"
    LOOP_DRAWS = "loop_draws/1"
    LOOP_KIND = "loop_kind/1"
    NEXT_ACTION = "next_action/1"
    NOTED = "noted/2"
    ON_STACK = "on_stack/2"
    OPEN_PLAY_BEGUN = "open_play_begun/0"
    OPEN_UNTIL = "open_until/2"
    OWNER = "owner/2"
    PLAINLY_ILLEGAL = "plainly_illegal/4"
    PLAINLY_LEGAL = "plainly_legal/1"
    PRESSING = "pressing/2"
    MADE_BEFORE_CLAIM = "made_before_claim/1"
    SEEN = "seen/2"
    SHOWS = "shows/2"
    STACK_ABILITY = "stack_ability/2"
    STEP = "step/1"
    SUBTYPE_OF = "subtype_of/2"
    SUPPOSED = "supposed/2"
    TEAM = "team/2"
    TO_TRY = "to_try/2"
    TOKEN = "token/1"
    TURN = "turn/1"
    UNSEEN = "unseen/2"
    UNSEEN_FACE = "unseen_face/1"
    UNSEEN_OPTION = "unseen_option/3"
    ZONE = "zone/2"


class Given(_Signature):
    """The facts that Python adds, besides those of the templates."""

    ALL_IN = "all_in/0"
    ANY_AIM = "any_aim/0"
    ANYTHING_MAY_BE_WATCHED = "anything_may_be_watched/0"
    DECIDING_LATE = "deciding_late/0"
    LOOP_ENDS_GAME = "loop_ends_game/0"
    LOOP_IS_ENDLESS = "loop_is_endless/0"
    ONE_ORDER_WILL_DO = "one_order_will_do/0"
    ROUND_BRANCHES = "round_branches/1"
    ROUND_HAS_ACTION = "round_has_action/0"
    TRACING = "tracing/0"
    TWIN = "twin/2"


class Word(_Signature):
    """The terms that Python writes, or looks for among choices and reasons."""

    ACCEPTS = "accepts/1"
    AIMS_AT = "aims_at/1"
    ATTACKS = "attacks/2"
    BLOCKS = "blocks/2"
    CHANCE = "chance/0"
    DECLINES = "declines/1"
    DEPENDS_ON_UNKNOWN = "depends_on_unknown/2"
    END_OF_COMBAT = "end_of_combat/0"
    END_STEP = "end_step/0"
    HAS_COUNTERS = "has_counters/2"
    IDENTITY = "identity/0"
    LIBRARY_LEFT_OUT = "library_left_out/0"
    MAIN2 = "main2/0"
    NEVER_CHOSEN = "never_chosen/1"
    NO_RULE_FOR = "no_rule_for/1"
    NUMBER_PAST = "number_past/1"
    OPTIONS_PAST = "options_past/1"
    PAYS_TIMES = "pays_times/2"
    POSITION_REPEATS = "position_repeats/0"
    REPLIES_PAST = "replies_past/1"
    SHARED_CHOICE = "shared_choice/0"
    SKIPS_COST = "skips_cost/1"
    SPLICES = "splices/1"
    STEPS_PAST = "steps_past/1"
    TAKES_MODE = "takes_mode/1"
    TAKES_MODE_AGAIN = "takes_mode_again/1"
    TAKES_X = "takes_x/1"
    TAPS_FOR_MANA = "taps_for_mana/1"
    TO_ACTIVATE = "to_activate/3"
    TO_CAST = "to_cast/2"
    TO_PLAY = "to_play/2"
    TO_TAKE = "to_take/3"
    UNREAD = "unread/2"
    USES_COST = "uses_cost/1"
