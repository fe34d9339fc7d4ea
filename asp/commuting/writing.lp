% What instructions change, for the footprints of vocabulary.lp. An instruction that isn't listed could do anything.

#program cards.

% A triggered ability may follow each instruction in its effect, whichever way its conditions and choices go.
has_footprint(Ability) :- one_order_will_do, trigger_of(Ability, _).
may_follow(Ability, top, Instruction) :- has_footprint(Ability), effect_of(Ability, Instruction).
may_follow(Part, left(Place), First) :- may_follow(Part, Place, (and(First, _); if(_, First, _); one_of(_, First, _))).
may_follow(Part, right(Place), Second) :-
    may_follow(Part, Place, (and(_, Second); if(_, _, Second); one_of(_, _, Second))).
may_follow(Part, within(Place), Inner) :-
    may_follow(Part, Place, (may(_, Inner); may_pay(_, Inner); if(_, Inner); only_if(_, Inner); attempt(Inner);
        together(Inner); for_each(_, _, Inner); repeat(_, Inner); modal(exactly(n(_)), Inner); mode(_, Inner);
        done_by(_, Inner); instead(Inner); afterward(Inner); alongside(Inner))).

% An instruction inside a loop may be followed more than once.
may_repeat(Part, within(Place)) :- may_follow(Part, Place, (for_each(_, _, _); repeat(_, _))).
may_repeat(Part, Inner) :-
    may_repeat(Part, Place), Inner = (left(Place); right(Place); within(Place)), may_follow(Part, Inner, _).

% Conditions, loops and picks evaluate their expressions. An option, a pick or a scry may end in several ways.
evaluates(Part, Expression) :-
    may_follow(Part, _, (may(Expression, _); may_pay(Expression, _); one_of(Expression, _, _); if(Expression, _);
        if(Expression, _, _); only_if(Expression, _); for_each(_, Expression, _); repeat(Expression, _);
        done_by(Expression, _); let(_, Expression); note(_, Expression); set_amount(Expression))).
evaluates(Part, (Who; Quantity; Set)) :- may_follow(Part, _, pick(Who, _, Quantity, Set)).
may_branch(Part) :- may_follow(Part, _, (may(_, _); may_pay(_, _); one_of(_, _, _); pick(_, _, _, _); scry(_, _))).

% An instruction is known if it only holds others, changes nothing by itself, or causes a known kind of event, which it
% then writes. A part with any other instruction could do anything.
instruction_is_known(Part, Place) :- may_follow(Part, (left(Place); within(Place)), _).
instruction_is_known(Part, Place) :-
    may_follow(Part, Place, (nothing; let(_, _); note(_, _); pick(_, _, _, _); set_amount(_); prevent; cancel;
        enters_tapped; enters_untapped; send_to(exile))).
instruction_is_known(Part, Place) :- causes_event(Part, Place, _).
may_do_anything(Part) :- may_follow(Part, Place, _), not instruction_is_known(Part, Place).
footprint_writes(Part, event(Kind)) :- causes_event(Part, _, Kind).

% Each of these instructions causes one kind of event, and evaluates all its arguments.
simple_instruction("gain_life", gain_life; "lose_life", lose_life; "draw", draw; "mill", mill; "scry", rearrange;
    "surveil", mill; "shuffle", rearrange; "search", rearrange; "reveal", reveal; "look_at", reveal; "discard", discard;
    "tap", tap; "untap", tap; "deal", damage; "sacrifice", removal; "fight", damage).
causes_event(Part, Place, Kind) :- may_follow(Part, Place, Instruction), simple_instruction(@name(Instruction), Kind).
evaluates(Part, @parts(Instruction)) :- may_follow(Part, _, Instruction), simple_instruction(@name(Instruction), _).

% Each kind of event changes these resources. A `shift` is a move to a hand, a graveyard or exile.
changed_by((gain_life; lose_life; damage), life).
changed_by((draw; discard; shift), hand).
changed_by((draw; mill; rearrange; shift), library).
changed_by((mill; discard; shift), piles).
changed_by(shift, departures).
changed_by(tap, tapped).
changed_by(counters, counters).
changed_by(mana, mana).
footprint_writes(Part, Resource) :- causes_event(Part, _, Kind), changed_by(Kind, Resource).

% Milling, rearranging, discarding, moving and tapping do more than add, so they read what they change. A move or a tap
% may also undo something, and so be part of a loop.
footprint_reads(Part, Resource) :-
    causes_event(Part, _, Kind), Kind = (mill; rearrange; discard; shift; tap), changed_by(Kind, Resource),
    Resource != piles.
may_loop(Part) :- causes_event(Part, _, (shift; tap)).

% 120.3: the results of damage depend on its source's keywords, and may include a loss of life and a gain of life.
footprint_writes(Part, event(lose_life; gain_life)) :- causes_event(Part, _, damage).
footprint_reads(Part, (keywords; permanents)) :- causes_event(Part, _, damage).

% 704.5g, 704.5i: damage may remove permanents unless it is only to players, and so may a fight. Damage to what is
% attacked, or to a player or planeswalker, may remove only planeswalkers and battles.
at_defender(Part, Set) :-
    may_follow(Part, _, deal(_, _, Set)),
    Set = (attacked_by(_); and(attacked_by(_), _);
        target(_, _, or((players; opponents), permanents(is(type(planeswalker)))))).
may_remove_planeswalkers(Part) :- at_defender(Part, _).
may_remove_permanents(Part) :-
    may_follow(Part, _, deal(_, _, Set)), not names_players(Part, Set), not at_defender(Part, Set).
may_remove_permanents(Part) :- may_follow(Part, _, fight(_, _)).

% Destroying or sacrificing removes permanents.
causes_event(Part, Place, removal) :- may_follow(Part, Place, (destroy(_); destroy(_, no_regeneration))).
evaluates(Part, Set) :- may_follow(Part, _, (destroy(Set); destroy(Set, _))).
may_remove_permanents(Part) :- causes_event(Part, _, removal).

% 714.4: a Saga is sacrificed once its last chapter has left the stack, so a chapter ability may remove a permanent.
may_remove_permanents(Ability) :- has_footprint(Ability), chapter(Ability, _).

% 603.8: a state trigger can trigger again once it has left the stack, so it is taken to do anything.
may_do_anything(Ability) :- has_footprint(Ability), trigger_of(Ability, state(_)).

% A move to a hand, a graveyard or exile removes permanents if it could mean one. A move of a spell could do anything.
causes_event(Part, Place, shift) :- may_follow(Part, Place, move(_, (hand; graveyard; exile))).
evaluates(Part, Set) :- may_follow(Part, _, move(Set, _)).
may_remove_permanents(Part) :-
    causes_event(Part, _, shift),
    evaluates(Part, (this; host; the(subject); the(other_party); permanents(_); any_target)).
may_remove_permanents(Part) :- causes_event(Part, _, shift), tests_against(Part, (permanents(_); any_target)).
may_do_anything(Part) :- causes_event(Part, _, shift), evaluates(Part, (spells(_); abilities(_))).

% 122.1a: +1/+1 and -1/-1 counters change size, and -1/-1 counters may kill. The other kinds here have no rules of their
% own. Putting any kind that isn't listed could do anything.
puts_counters(Part, Place, Kind, Amount) :-
    may_follow(Part, Place, (put_counters(_, Kind, Amount); enters_with(Kind, Amount))).
causes_event(Part, Place, counters) :-
    puts_counters(Part, Place, (pt(1, 1); pt(-1, -1); "charge"; "energy"; "experience"; "quest"; "oil"), _).
evaluates(Part, Amount) :- puts_counters(Part, _, _, Amount).
evaluates(Part, Set) :- may_follow(Part, _, put_counters(Set, _, _)).
footprint_writes(Part, size) :- puts_counters(Part, _, pt(_, _), _).
may_remove_permanents(Part) :- puts_counters(Part, _, pt(-1, -1), _).

% Adding plain mana changes only mana.
causes_event(Part, Place, mana) :-
    may_follow(Part, Place, add_mana(_, _, (one_type(any_color); one_type(mana_type(_)); any_mix(any_color)))).
evaluates(Part, (Who; Amount)) :- may_follow(Part, _, add_mana(Who, Amount, _)).

% An effect that lasts for this turn or this combat is taken apart into its single changes.
short_effect(Part, Place, Static) :- may_follow(Part, Place, until((end_of_turn; this_combat), Static)).
short_effect(Part, Place, (First; Second)) :- short_effect(Part, Place, and(First, Second)).
short_effect(Part, Place, affects(Set, (First; Second))) :- short_effect(Part, Place, affects(Set, and(First, Second))).
short_effect(Part, Place, affects(Set, gains(First; Second))) :-
    short_effect(Part, Place, affects(Set, gains(and(First, Second)))).
causes_event(Part, Place, effect) :- short_effect(Part, Place, _).

% 613.4c, 613.1f: additions to size, and gains of these keywords or indestructible, come to the same in any order. So do
% rules that bear on no trigger. Any other effect could do anything.
%@ harmless_keyword(Keyword): no permanent leaves the battlefield for gaining or losing this keyword
effect_commutes(Static) :-
    short_effect(_, _, Static), Static = (and(_, _); affects(_, (and(_, _); gains(and(_, _)); boost(_, _)))).
effect_commutes(Static) :-
    short_effect(_, _, Static), Static = affects(_, gains(keyword(Keyword))), harmless_keyword(Keyword).
effect_commutes(Static) :- short_effect(_, _, Static), Static = affects(_, gains(keyword(indestructible))).
harmless_keyword(flying; haste; trample; vigilance; first_strike; double_strike; menace; reach; deathtouch; lifelink;
    hexproof).
effect_commutes(Static) :- short_effect(_, _, Static), irrelevant_to_order(Static).
may_do_anything(Part) :- short_effect(Part, _, Static), not effect_commutes(Static).

% An effect for this turn evaluates its set and its amounts, and changes sizes or keywords.
evaluates(Part, Set) :- short_effect(Part, _, affects(Set, _)).
evaluates(Part, (Power; Toughness)) :- short_effect(Part, _, affects(_, boost(Power, Toughness))).
footprint_writes(Part, size) :- short_effect(Part, _, affects(_, boost(_, _))).
footprint_writes(Part, keywords) :- short_effect(Part, _, affects(_, gains(_))).

% 704.5f: a change of toughness may kill, unless it is known not to be negative.
%@ never_negative(Amount): the amount is never negative
never_negative(Amount) :- evaluates(_, Amount), Amount = (positive(_); count(_)).
never_negative(Amount) :- evaluates(_, Amount), Amount = (n(Count); times(n(Count), count(_))), Count >= 0.
may_remove_permanents(Part) :- short_effect(Part, _, affects(_, boost(_, Toughness))), not never_negative(Toughness).

% 603.7: creating a delayed trigger adds an ability that could be set off, and that is used up as it triggers.
creates_delayed_trigger(Part, Place, Ability) :-
    may_follow(Part, Place, until(forever, (watches(Text); once(watches(Text))))), gives_ability(Text, Ability).
causes_event(Part, Place, effect) :- creates_delayed_trigger(Part, Place, _).
may_add_ability(Part, Ability) :- creates_delayed_trigger(Part, _, Ability).
footprint_writes(Part, keywords) :- creates_delayed_trigger(Part, _, _).
footprint_reads(Ability, uses(Ability)) :- creates_delayed_trigger(_, _, Ability).
footprint_writes(Ability, uses(Ability)) :- creates_delayed_trigger(_, _, Ability).

% 111.3: a token has the characteristics that its effect describes. Creating one evaluates the number and any size.
token_described(Part, Place, Token) :-
    may_follow(Part, Place,
        (create(_, _, Token); create(_, _, Token, (nothing; tapped; attacking; and(tapped, attacking))))).
token_described(Part, Place, Token) :- token_described(Part, Place, excepted(Token, gains(activated(_, _)))).
token_described(Part, Place, token(subtype("Clue"), predefined("Clue"))) :- may_follow(Part, Place, investigate(you)).
creates_token(Part, Place, Token, Face) :- token_described(Part, Place, Token), token_face(Token, Face).
causes_event(Part, Place, token) :- creates_token(Part, Place, _, _).
evaluates(Part, (Who; Amount)) :- may_follow(Part, _, (create(Who, Amount, _); create(Who, Amount, _, _))).
evaluates(Part, (Power; Toughness)) :- creates_token(Part, _, Token, _), token_size(Token, Power, Toughness).

% A new token is an arrival of each of its types and subtypes, and brings its abilities into play.
footprint_writes(Part, arrivals(any)) :- creates_token(Part, _, _, _).
footprint_writes(Part, arrivals(Class)) :-
    creates_token(Part, _, _, Face), face_has(Face, Class), Class = (type(_); subtype(_)).
may_add_ability(Part, Ability) :- creates_token(Part, _, _, Face), face_has(Face, ability(Ability, _)).

% 704.5: a new token may call for a state-based action if it is a creature with no sure toughness, has a supertype, or
% is an Aura, planeswalker or battle. A new ability that changes characteristics could do anything.
token_survives(Face) :- creates_token(_, _, _, Face), face_has(Face, toughness(Toughness)), Toughness > 0.
may_remove_permanents(Part) :-
    creates_token(Part, _, _, Face), face_has(Face, type(creature)), not token_survives(Face).
may_remove_permanents(Part) :-
    creates_token(Part, _, _, Face), face_has(Face, (supertype(_); subtype("Aura"); type(planeswalker; battle))).
may_do_anything(Part) :- may_add_ability(Part, Ability), static_change(Ability, _, _, _).
