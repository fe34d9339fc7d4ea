% Keyword actions that consist of several instructions, such as scrying and exploring.

% Each such action is one event, so that it can be replaced. The player follows its instructions, in turn order if there
% are several, before anything triggers on it (701.22d, 701.25d, 701.44b, 701.50b). In them, "this" is its subject.
%@ keyword_steps(Event, Player, Instruction): to perform the event, the player follows the instruction
then(follow_keyword_action(Place, Event), following(new(keyword_steps(Event)), Instruction)) :-
    keyword_steps(Event, Player, Instruction), turn_place(Player, Place).
add(bound(new(keyword_steps(Event)), you, Player)) :- keyword_steps(Event, Player, _).
add(bound(new(keyword_steps(Event)), cause, Identity)) :- keyword_steps(Event, _, _), cause(Event, Identity).
add(bound(new(keyword_steps(Event)), this, Subject)) :- keyword_steps(Event, _, _), happening(Event, _, Subject, _, _).

% 614.5: a replacement effect that led to the action doesn't apply again to the action's instructions.
add(bound(new(keyword_steps(Event)), applied, Replacement)) :- keyword_steps(Event, _, _), applied(Event, Replacement).
