% 111: tokens. A create event's subject is the player, and its other party the token's values.

%! [payable] create(Players, Amount, Token): <Players> creates <Amount> <Token> token(s)
%! [payable] create(Players, Amount, Token, How): <Players> creates <Amount> <Token> token(s), <How>
%! token(Subtypes, Characteristics): <Characteristics> <Subtypes>
%! size(Power, Toughness): <Power>/<Toughness>
%! create: create tokens
%! created: be created
%@ token_face(Token, Face): the face that the description defines
%@ token_size(Token, Power, Toughness): its size, where that is worked out as it is created
%@ minted(Token, Event, Player, Values): a token that the create event being unfolded makes

#program cards.
% 111.3: the effect defines the token's characteristics.
token_face(token(Subtypes, Rest), @handle(token(Subtypes, Rest))) :- term(token(Subtypes, Rest)).
token_part(token(Subtypes, Rest), (Subtypes; Rest)) :- term(token(Subtypes, Rest)).
token_part(Token, (First; Second)) :- token_part(Token, and(First, Second)).
token_part(Token, Characteristics) :- token_part(Token, predefined(Name)), predefinition(Name, Characteristics).
described(Face, Part) :-
    token_face(Token, Face), token_part(Token, Part), @name(Part) = ("name"; "type"; "subtype"; "supertype"; "color").
described(Face, (power(Power); toughness(Toughness))) :-
    token_face(Token, Face), token_part(Token, size(n(Power), n(Toughness))).
described_ability(Face, line(1, @handle(Text)), Text) :- token_face(Token, Face), token_part(Token, gains(Text)).
fixed_size(Token) :- token_part(Token, size(n(_), n(_))).
token_size(Token, Power, Toughness) :- token_part(Token, size(Power, Toughness)), not fixed_size(Token).

% 111.4: unless the effect names it, its name is its subtypes and "Token".
spelled(subtype(Subtype), Subtype) :- token_part(_, subtype(Subtype)).
spelled(and(First, Second), @spaced(Left, Right)) :-
    token_part(_, and(First, Second)), spelled(First, Left), spelled(Second, Right).
described(Face, name(@spaced(Words, "Token"))) :-
    token_face(token(Subtypes, Rest), Face), spelled(Subtypes, Words), not token_part(token(Subtypes, Rest), name(_)).

#program base.
commission(Context, Who, Amount, Token, nothing) :- following(Context, create(Who, Amount, Token)).
commission(Context, Who, Amount, Token, How) :- following(Context, create(Who, Amount, Token, How)).
commission(Context, Who, Amount, Token, (First; Second)) :- commission(Context, Who, Amount, Token, and(First, Second)).
asks(Context, (Who; Amount)) :- commission(Context, Who, Amount, _, _).
copy_wanted(Context, Token) :- commission(Context, _, _, Token, _).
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

% 111.5: no token copies an instant or sorcery. 303.4i: no Aura token is created for a host that is gone.
pattern(Original, Values) :-
    commission(Context, _, _, Token, _), copy_values(Context, Token, Original, Values),
    not has(Original, type(instant)), not has(Original, type(sorcery)), not uncreated(Original, Values).
asks(Context, Set) :- commission(Context, _, _, _, attached_to(Set)).
intended_host(Thing) :- commission(Context, _, _, _, attached_to(Set)), member(Context, Set, Thing),
    not zone(Thing, Zone) : zone(Thing, Zone), Zone != battlefield.
hostless(Original, Values) :-
    commission(Context, _, _, Token, attached_to(_)), copy_values(Context, Token, Original, Values),
    not intended_host(_).
uncreated(none, Values) :- hostless(none, Values), copy_values(_, _, none, Face), face_has(Face, subtype("Aura")).
uncreated(Original, Values) :- hostless(Original, Values), has(Original, subtype("Aura")).
propose(create, Player, Values, Count * Originals) :-
    commission(Context, Who, Amount, _, _), member(Context, Who, Player), quantity(Context, Amount, Count),
    pattern(_, Values), Originals = #count { Original : pattern(Original, Values) }.
qualify(create, Player, Values, onto(Thing)) :- propose(create, Player, Values, _), intended_host(Thing).
qualify(create, Player, Values, How) :- commission(_, _, _, _, How), propose(create, Player, Values, _), How != nothing.
%! no_token: no token is created
impossible("111.5", no_token) :- commission(_, _, _, _, _), not propose(create, _, _, _).

% 122.6: a token can enter with counters.
asks(Context, Amount) :- commission(Context, _, _, _, with_counters(_, Amount)).
qualify(create, Player, Values, stocked(Kind, Count)) :-
    commission(Context, _, _, _, with_counters(Kind, Amount)), quantity(Context, Amount, Count),
    propose(create, Player, Values, _).
result(Event, put_counters(Kind), Token, Player, Count) :-
    minted(Token, Event, Player, _), detail(Event, stocked(Kind, Count)).

% 111.2: the player who creates a token owns it, and it enters under their control.
minted(new(token(Event, 1..Count)), Event, Player, Values) :-
    folded(Event, create, Player, Values, Count), Count <= 2000.
incomplete(number_past(2000)) :- folded(_, create, _, _, Count), Count > 2000.
result(Event, move(battlefield), none, Token, 1) :- minted(Token, Event, _, _).
add((token(Token); owner(Token, Player))) :- minted(Token, _, Player, _).
arrives_under(Token, Player) :- minted(Token, _, Player, _).
arrives_showing(Token, Values) :- minted(Token, _, _, Values).
add(tapped(Token)) :- minted(Token, Event, _, _), detail(Event, tapped).
add(attached(Token, Thing)) :- minted(Token, Event, _, _), detail(Event, onto(Thing)).
stamping(Token) :- roles_exist, moved(_, none, Token, battlefield), has(Token, subtype("Role")).
describes(Event, created, Token, Player) :-
    mentioned(created), under_review(Event), event(Event, move(battlefield), none, Token), owner(Token, Player).
