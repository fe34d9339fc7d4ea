% The keywords that a claim can ask for by name, besides those that an object has under that very name.

#program cards.

% 702.19c, 702.29f, 702.33b, 702.33c, 702.37b, 702.49d, 702.124n: to a claim, a keyword's name covers its variants.
% keywords/ has what the variants do.
%@ keyword_asked_about(Name): a card or a claim asks whether an object has the keyword of this name
keyword_variant("trample_over_planeswalkers", "trample"; "typecycling", "cycling"; ("kickers"; "multikicker"), "kicker";
    "megamorph", "morph"; "commander_ninjutsu", "ninjutsu"; "partner_with", "partner").
variant_asked(Keyword, Name) :- claims_on(keyword(Name)), keyword(Keyword), keyword_variant(@name(Keyword), Name).
keyword_asked_about(Variant) :- claims_on(keyword(Name)), keyword_variant(Variant, Name).
keyword_asked_about(Name) :- claims_on(keyword(Variant)), keyword_variant(Variant, Name).
#program base.
add(noted(Object, keyword_called(Name))) :- describing, variant_asked(Keyword, Name), has(Object, keyword(Keyword)).

#program cards.

% To a claim, an ability has a keyword's name if it has that keyword's form: forecast (702.57a), solved (702.169a),
% spree (702.172a), tiered (702.183a), max speed (702.178a), and labels such as boast (702.142a) and exhaust (702.177a).
% The grammar spells these out as ordinary costs, modes and restrictions, so they need no other rule of their own.
written_as_keyword(Ability, Name) :- restriction(Ability, called(Name)).
written_as_keyword(Ability, "forecast") :-
    cost_includes(Ability, reveal(you, this)), restriction(Ability, times_each_turn(1)).
written_as_keyword(Ability, "solved") :- inside(Ability, solved).
written_as_keyword(Ability, "spree") :- mode_price(Ability, _, _), modal_text(Ability, between(_, _)).
written_as_keyword(Ability, "tiered") :- mode_price(Ability, _, _), modal_text(Ability, exactly(_)).
written_as_keyword(Ability, "max_speed") :-
    inside(Ability, (while(Condition, _); only_while(Condition))),
    Condition = compare(total(speed, you), at_least, n(4)).
form_asked(Ability, Name) :- claims_on(keyword(Name)), written_as_keyword(Ability, Name).
#program base.
add(noted(Object, keyword_called(Name))) :- describing, form_asked(Ability, Name), has(Object, ability(Ability, _)).

#program cards.

% Some keywords stand before a dash, so any unread line could turn out to be one.
%@ dash_keyword_claimed: a claim asks for a keyword that could stand before the dash of any unread line
dash_keyword_claimed :-
    claims_on(keyword("boast"; "companion"; "exhaust"; "forecast"; "max_speed"; "power_up"; "prize"; "solved";
    "to_solve"; "visit")).
