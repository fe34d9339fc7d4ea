% What instructions change.
#program cards.

traced(Ability) :- one_order_will_do, trigger_of(Ability, _).
deed(Ability, top, Instruction) :- traced(Ability), effect_of(Ability, Instruction).
deed(Part, left(Place), First) :- deed(Part, Place, (and(First, _); if(_, First, _); one_of(_, First, _))).
deed(Part, right(Place), Second) :- deed(Part, Place, (and(_, Second); if(_, _, Second); one_of(_, _, Second))).
deed(Part, within(Place), Inner) :-
    deed(Part, Place, (may(_, Inner); may_pay(_, Inner); if(_, Inner); only_if(_, Inner); attempt(Inner);
        together(Inner); for_each(_, _, Inner); repeat(_, Inner); modal(exactly(n(_)), Inner); mode(_, Inner);
        done_by(_, Inner); instead(Inner); afterward(Inner); alongside(Inner))).
looped_deed(Part, within(Place)) :- deed(Part, Place, (for_each(_, _, _); repeat(_, _))).
looped_deed(Part, Inner) :-
    looped_deed(Part, Place), Inner = (left(Place); right(Place); within(Place)), deed(Part, Inner, _).
consults(Part, Expression) :-
    deed(Part, _, (may(Expression, _); may_pay(Expression, _); one_of(Expression, _, _); if(Expression, _);
        if(Expression, _, _); only_if(Expression, _); for_each(_, Expression, _); repeat(Expression, _);
        done_by(Expression, _); let(_, Expression); note(_, Expression); set_amount(Expression))).
consults(Part, (Who; Quantity; Set)) :- deed(Part, _, pick(Who, _, Quantity, Set)).
may_branch(Part) :- deed(Part, _, (may(_, _); may_pay(_, _); one_of(_, _, _); pick(_, _, _, _); scry(_, _))).
listed_deed(Part, Place) :- deed(Part, (left(Place); within(Place)), _).
listed_deed(Part, Place) :-
    deed(Part, Place, (nothing; let(_, _); note(_, _); pick(_, _, _, _); set_amount(_); prevent; cancel; enters_tapped;
        enters_untapped; send_to(exile))).
listed_deed(Part, Place) :- causes(Part, Place, _).
unruly(Part) :- deed(Part, Place, _), not listed_deed(Part, Place).
footprint_writes(Part, event(Kind)) :- causes(Part, _, Kind).

% Instructions whose arguments are all expressions.
plain_deed("gain_life", gain_life; "lose_life", lose_life; "draw", draw; "mill", mill; "scry", rearrange;
    "surveil", mill; "shuffle", rearrange; "search", rearrange; "reveal", reveal; "look_at", reveal; "discard", discard;
    "tap", tap; "untap", tap; "deal", damage; "sacrifice", removal; "fight", damage).
causes(Part, Place, Kind) :- deed(Part, Place, Instruction), plain_deed(@name(Instruction), Kind).
consults(Part, @parts(Instruction)) :- deed(Part, _, Instruction), plain_deed(@name(Instruction), _).

changed_by((gain_life; lose_life; damage), life).
changed_by((draw; discard; shift), hand).
changed_by((draw; mill; rearrange; shift), library).
changed_by((mill; discard; shift), piles).
changed_by(shift, departures).
changed_by(tap, tapped).
changed_by(counters, counters).
changed_by(mana, mana).
footprint_writes(Part, Resource) :- causes(Part, _, Kind), changed_by(Kind, Resource).
% These do more than add.
footprint_reads(Part, Resource) :-
    causes(Part, _, Kind), Kind = (mill; rearrange; discard; shift; tap), changed_by(Kind, Resource), Resource != piles.
may_recur(Part) :- causes(Part, _, (shift; tap)).

% 120.3: the results of damage depend on its source's keywords.
footprint_writes(Part, event(lose_life; gain_life)) :- causes(Part, _, damage).
footprint_reads(Part, (keywords; permanents)) :- causes(Part, _, damage).
at_defender(Part, Set) :-
    deed(Part, _, deal(_, _, Set)),
    Set = (attacked_by(_); and(attacked_by(_), _); target(_, _, or((players; opponents),
    permanents(is(type(planeswalker)))))).
harms_walkers(Part) :- at_defender(Part, _).
removes(Part) :- deed(Part, _, deal(_, _, Set)), not names_players(Part, Set), not at_defender(Part, Set).
removes(Part) :- deed(Part, _, fight(_, _)).

causes(Part, Place, removal) :- deed(Part, Place, (destroy(_); destroy(_, no_regeneration))).
consults(Part, Set) :- deed(Part, _, (destroy(Set); destroy(Set, _))).
removes(Part) :- causes(Part, _, removal).
% 714.4: a Saga is sacrificed once its last chapter has left the stack.
removes(Ability) :- traced(Ability), chapter(Ability, _).
% 603.8: and a state trigger can then trigger again.
unruly(Ability) :- traced(Ability), trigger_of(Ability, state(_)).

causes(Part, Place, shift) :- deed(Part, Place, move(_, (hand; graveyard; exile))).
consults(Part, Set) :- deed(Part, _, move(Set, _)).
removes(Part) :-
    causes(Part, _, shift), consults(Part, (this; host; the(subject); the(other_party); permanents(_); any_target)).
removes(Part) :- causes(Part, _, shift), screens(Part, (permanents(_); any_target)).
unruly(Part) :- causes(Part, _, shift), consults(Part, (spells(_); abilities(_))).

% 122.1a: counters that make nothing smaller and have no rules of their own.
placing(Part, Place, Kind, Amount) :- deed(Part, Place, (put_counters(_, Kind, Amount); enters_with(Kind, Amount))).
causes(Part, Place, counters) :-
    placing(Part, Place, (pt(1, 1); pt(-1, -1); "charge"; "energy"; "experience"; "quest"; "oil"), _).
consults(Part, Amount) :- placing(Part, _, _, Amount).
consults(Part, Set) :- deed(Part, _, put_counters(Set, _, _)).
footprint_writes(Part, size) :- placing(Part, _, pt(_, _), _).
removes(Part) :- placing(Part, _, pt(-1, -1), _).

causes(Part, Place, mana) :-
    deed(Part, Place, add_mana(_, _, (one_type(any_color); one_type(mana_type(_)); any_mix(any_color)))).
consults(Part, (Who; Amount)) :- deed(Part, _, add_mana(Who, Amount, _)).

% 613.4c, 613.1f: additions to size, and keywords that are gained, come to the same in any order.
brief_static(Part, Place, Static) :- deed(Part, Place, until((end_of_turn; this_combat), Static)).
brief_static(Part, Place, (First; Second)) :- brief_static(Part, Place, and(First, Second)).
brief_static(Part, Place, affects(Set, (First; Second))) :- brief_static(Part, Place, affects(Set, and(First, Second))).
brief_static(Part, Place, affects(Set, gains(First; Second))) :-
    brief_static(Part, Place, affects(Set, gains(and(First, Second)))).
causes(Part, Place, effect) :- brief_static(Part, Place, _).
mild(Static) :-
    brief_static(_, _, Static), Static = (and(_, _); affects(_, (and(_, _); gains(and(_, _)); boost(_, _)))).
mild(Static) :-
    brief_static(_, _, Static), Static = affects(_, gains(keyword(Keyword))), mild_keyword(Keyword).
mild(Static) :- brief_static(_, _, Static), Static = affects(_, gains(keyword(indestructible))).
%@ mild_keyword(Keyword): no permanent goes for gaining it, or for losing it
mild_keyword(flying; haste; trample; vigilance; first_strike; double_strike; menace; reach; deathtouch; lifelink;
    hexproof).
mild(Static) :- brief_static(_, _, Static), inert_rule(Static).
unruly(Part) :- brief_static(Part, _, Static), not mild(Static).
consults(Part, Set) :- brief_static(Part, _, affects(Set, _)).
consults(Part, (Power; Toughness)) :- brief_static(Part, _, affects(_, boost(Power, Toughness))).
footprint_writes(Part, size) :- brief_static(Part, _, affects(_, boost(_, _))).
footprint_writes(Part, keywords) :- brief_static(Part, _, affects(_, gains(_))).
%@ increment(Amount): it is never negative
increment(Amount) :- consults(_, Amount), Amount = (positive(_); count(_)).
increment(Amount) :- consults(_, Amount), Amount = (n(Count); times(n(Count), count(_))), Count >= 0.
removes(Part) :- brief_static(Part, _, affects(_, boost(_, Toughness))), not increment(Toughness).

% 603.7: a delayed trigger is one more that could be set off.
delaying(Part, Place, Ability) :-
    deed(Part, Place, until(forever, (watches(Text); once(watches(Text))))), confers(Text, Ability).
causes(Part, Place, effect) :- delaying(Part, Place, _).
introduces(Part, Ability) :- delaying(Part, _, Ability).
footprint_writes(Part, keywords) :- delaying(Part, _, _).
footprint_reads(Ability, uses(Ability)) :- delaying(_, _, Ability).
footprint_writes(Ability, uses(Ability)) :- delaying(_, _, Ability).

% 111.3: tokens that the effect describes.
ordered_token(Part, Place, Token) :-
    deed(Part, Place, (create(_, _, Token); create(_, _, Token, (nothing; tapped; attacking; and(tapped, attacking))))).
ordered_token(Part, Place, Token) :- ordered_token(Part, Place, excepted(Token, gains(activated(_, _)))).
ordered_token(Part, Place, token(subtype("Clue"), predefined("Clue"))) :- deed(Part, Place, investigate(you)).
minting(Part, Place, Token, Face) :- ordered_token(Part, Place, Token), token_face(Token, Face).
causes(Part, Place, token) :- minting(Part, Place, _, _).
consults(Part, (Who; Amount)) :- deed(Part, _, (create(Who, Amount, _); create(Who, Amount, _, _))).
consults(Part, (Power; Toughness)) :- minting(Part, _, Token, _), token_size(Token, Power, Toughness).
footprint_writes(Part, arrivals(any)) :- minting(Part, _, _, _).
footprint_writes(Part, arrivals(Class)) :-
    minting(Part, _, _, Face), face_has(Face, Class), Class = (type(_); subtype(_)).
introduces(Part, Ability) :- minting(Part, _, _, Face), face_has(Face, ability(Ability, _)).
viable(Face) :- minting(_, _, _, Face), face_has(Face, toughness(Toughness)), Toughness > 0.
removes(Part) :- minting(Part, _, _, Face), face_has(Face, type(creature)), not viable(Face).
removes(Part) :- minting(Part, _, _, Face), face_has(Face, (supertype(_); subtype("Aura"); type(planeswalker; battle))).
unruly(Part) :- introduces(Part, Ability), static_change(Ability, _, _, _).
