% The keywords that a claim can ask for by name, besides those that an object has under that very name.

add(noted(Object, keyword_called(Name))) :- describing, variant_asked(Keyword, Name), has(Object, keyword(Keyword)).
add(noted(Object, keyword_called(Name))) :- describing, form_asked(Ability, Name), has(Object, ability(Ability, _)).

#program cards.
% 702.19c, 702.29f, 702.33b, 702.33c, 702.37b, 702.49d, 702.124n: a keyword's name covers its variants.
variant("trample_over_planeswalkers", "trample"; "typecycling", "cycling"; ("kickers"; "multikicker"), "kicker";
    "megamorph", "morph"; "commander_ninjutsu", "ninjutsu"; "partner_with", "partner").
variant_asked(Keyword, Name) :- claims_on(keyword(Name)), keyword(Keyword), variant(@name(Keyword), Name).
%@ looked_for(Name): a card or a claim asks whether an object has this keyword
looked_for(Variant) :- claims_on(keyword(Name)), variant(Variant, Name).
looked_for(Name) :- claims_on(keyword(Variant)), variant(Variant, Name).

% 702.57a, 702.142a, 702.169a, 702.172a, 702.177a, 702.178a, 702.183a: these keywords are a form of another ability.
form(Ability, Name) :- restriction(Ability, called(Name)).
form(Ability, "forecast") :- cost_includes(Ability, reveal(you, this)), restriction(Ability, times_each_turn(1)).
form(Ability, "solved") :- inside(Ability, solved).
form(Ability, "spree") :- mode_price(Ability, _, _), modal_text(Ability, between(_, _)).
form(Ability, "tiered") :- mode_price(Ability, _, _), modal_text(Ability, exactly(_)).
form(Ability, "max_speed") :-
    inside(Ability, (while(Condition, _); only_while(Condition))), Condition = compare(total(speed, you), at_least, n(4)).
form_asked(Ability, Name) :- claims_on(keyword(Name)), form(Ability, Name).
%@ label_looked_for: a claim asks for a keyword that could stand before the dash of any unread line
label_looked_for :-
    claims_on(keyword("boast"; "companion"; "exhaust"; "forecast"; "max_speed"; "power_up"; "prize"; "solved";
    "to_solve"; "visit")).
