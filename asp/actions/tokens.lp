% Creating tokens. A create event's subject is the player, and its other party is the token's values.

#program cards.

% 111.3: the effect's description of a token defines a face, with the characteristics and abilities that it lists.
%! token(Subtypes, Characteristics): <Characteristics> <Subtypes>
%! size(Power, Toughness): <Power>/<Toughness>
%@ token_face(Token, Face): the description Token defines this face
token_face(token(Subtypes, Rest), @handle(token(Subtypes, Rest))) :- term(token(Subtypes, Rest)).
token_part(token(Subtypes, Rest), (Subtypes; Rest)) :- term(token(Subtypes, Rest)).
token_part(Token, (First; Second)) :- token_part(Token, and(First, Second)).
token_part(Token, Characteristics) :- token_part(Token, predefined(Name)), predefinition(Name, Characteristics).
described(Face, Part) :-
    token_face(Token, Face), token_part(Token, Part), @name(Part) = ("name"; "type"; "subtype"; "supertype"; "color").
described(Face, (power(Power); toughness(Toughness))) :-
    token_face(Token, Face), token_part(Token, size(n(Power), n(Toughness))).
described_ability(Face, line(1, @handle(Text)), Text) :- token_face(Token, Face), token_part(Token, gains(Text)).

% 111.4: unless the effect names the token, its name is its subtypes followed by "Token".
subtype_words(subtype(Subtype), Subtype) :- token_part(_, subtype(Subtype)).
subtype_words(and(First, Second), @spaced(Left, Right)) :-
    token_part(_, and(First, Second)), subtype_words(First, Left), subtype_words(Second, Right).
described(Face, name(@spaced(Words, "Token"))) :-
    token_face(token(Subtypes, Rest), Face), subtype_words(Subtypes, Words),
    not token_part(token(Subtypes, Rest), name(_)).

% 111.3: a token's copiable values are the face that its description defines. A size such as X/X is worked out as it is
% created, and is part of them.
%@ token_size(Token, Power, Toughness): the description gives its size as these amounts, and not as plain numbers
fixed_size(Token) :- token_part(Token, size(n(_), n(_))).
token_size(Token, Power, Toughness) :- token_part(Token, size(Power, Toughness)), not fixed_size(Token).
#program base.
copy_wanted(Context, Token) :- told_to_create(Context, _, _, Token, _).
copy_values(Context, Token, none, Face) :-
    copy_wanted(Context, Token), token_face(Token, Face), not token_size(Token, _, _).
asks(Context, (Power; Toughness)) :- copy_wanted(Context, Token), token_size(Token, Power, Toughness).
copy_values(Context, Token, none, sized(Face, First, Second)) :-
    copy_wanted(Context, Token), token_face(Token, Face), token_size(Token, Power, Toughness),
    quantity(Context, Power, First), quantity(Context, Toughness, Second).
values_needed(Face) :- values_needed(sized(Face, _, _)).
values_have(sized(Face, Power, Toughness), Characteristic) :-
    values_needed(sized(Face, Power, Toughness)), values_have(Face, Characteristic).
values_have(sized(Face, Power, Toughness), (power(Power); toughness(Toughness))) :-
    values_needed(sized(Face, Power, Toughness)).

% 701.7a: an instruction to create has each of its players create that many of the token, in one event for each kind.
% With several originals, that many copies are made of each.
%! [payable] create(Players, Amount, Token): <Players> creates <Amount> <Token> token(s)
%! [payable] create(Players, Amount, Token, How): <Players> creates <Amount> <Token> token(s), <How>
%! create: create tokens
told_to_create(Context, Who, Amount, Token, nothing) :- following(Context, create(Who, Amount, Token)).
told_to_create(Context, Who, Amount, Token, How) :- following(Context, create(Who, Amount, Token, How)).
told_to_create(Context, Who, Amount, Token, (First; Second)) :-
    told_to_create(Context, Who, Amount, Token, and(First, Second)).
asks(Context, (Who; Amount)) :- told_to_create(Context, Who, Amount, _, _).
propose(create, Player, Values, Count * Originals) :-
    told_to_create(Context, Who, Amount, _, _), member(Context, Who, Player), quantity(Context, Amount, Count),
    token_to_create(_, Values), Originals = #count { Original : token_to_create(Original, Values) }.
proposed_detail(create, Player, Values, How) :-
    told_to_create(_, _, _, _, How), propose(create, Player, Values, _), How != nothing.

% 701.7a: the event results in so many new tokens entering the battlefield, tapped or attached if it says so.
% 111.2: the player who creates a token owns it, and it enters under their control.
%@ new_token(Token, Event, Player, Values): the create event makes this token, with these values, for the player
new_token(new(token(Event, 1..Count)), Event, Player, Values) :-
    needs_results(Event, create, Player, Values, Count), Count <= 2000.
incomplete(number_past(2000)) :- needs_results(_, create, _, _, Count), Count > 2000.
result(Event, move(battlefield), none, Token, 1) :- new_token(Token, Event, _, _).
add((token(Token); owner(Token, Player))) :- new_token(Token, _, Player, _).
arrives_under(Token, Player) :- new_token(Token, _, Player, _).
arrives_showing(Token, Values) :- new_token(Token, _, _, Values).
add(tapped(Token)) :- new_token(Token, Event, _, _), detail(Event, tapped).
add(attached(Token, Thing)) :- new_token(Token, Event, _, _), detail(Event, onto(Thing)).

% 111.5: no token is created as a copy of an instant or sorcery. A cost that would create nothing can't be paid.
%! no_token: no token is created
%@ token_to_create(Original, Values): the instruction creates tokens with these values, copied from Original or `none`
token_to_create(Original, Values) :-
    told_to_create(Context, _, _, Token, _), copy_values(Context, Token, Original, Values),
    not has(Original, type(instant)), not has(Original, type(sorcery)), not aura_not_created(Original, Values).
impossible("111.5", no_token) :- told_to_create(_, _, _, _, _), not propose(create, _, _, _).

% 303.4i, 301.5e: an Aura token isn't created if its host is gone, while any other token is created unattached.
asks(Context, Set) :- told_to_create(Context, _, _, _, attached_to(Set)).
intended_host(Thing) :- told_to_create(Context, _, _, _, attached_to(Set)), member(Context, Set, Thing),
    not zone(Thing, Zone) : zone(Thing, Zone), Zone != battlefield.
host_is_gone(Original, Values) :-
    told_to_create(Context, _, _, Token, attached_to(_)), copy_values(Context, Token, Original, Values),
    not intended_host(_).
aura_not_created(none, Values) :-
    host_is_gone(none, Values), copy_values(_, _, none, Face), face_has(Face, subtype("Aura")).
aura_not_created(Original, Values) :- host_is_gone(Original, Values), has(Original, subtype("Aura")).
proposed_detail(create, Player, Values, onto(Thing)) :- propose(create, Player, Values, _), intended_host(Thing).

% 122.6, 122.6a: the counters that a token enters with are put on it by the player who creates it.
asks(Context, Amount) :- told_to_create(Context, _, _, _, with_counters(_, Amount)).
proposed_detail(create, Player, Values, stocked(Kind, Count)) :-
    told_to_create(Context, _, _, _, with_counters(Kind, Amount)), quantity(Context, Amount, Count),
    propose(create, Player, Values, _).
result(Event, put_counters(Kind), Token, Player, Count) :-
    new_token(Token, Event, Player, _), detail(Event, stocked(Kind, Count)).

% A Role token gets a timestamp, which decides the one that stays when a permanent has several (704.5y).
gets_timestamp(Token) :- roles_exist, moved(_, none, Token, battlefield), has(Token, subtype("Role")).

% Abilities can trigger on each token that is created.
%! created: be created
describes(Event, created, Token, Player) :-
    mentioned(created), under_review(Event), event(Event, move(battlefield), none, Token), owner(Token, Player).
