% Committing a crime.

% 700.13: the targets of a spell or ability are looked at once it has been cast, activated or put on the stack.
%@ [task] checking_for_crime(Trigger): find out whether putting Trigger on the stack was a crime
then(commit_crime, checking_for_crime(Trigger)) :-
    making_trigger_choices(Trigger), has_legal_choices(Trigger), watched(crime).
may_be_crime(Object) :- completing(Object), watched(crime).
may_be_crime(Trigger) :- checking_for_crime(Trigger).
crime_target(Object, Thing) :- may_be_crime(Object), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).

% 700.13: its controller commits a crime if a target is an opponent, a permanent, spell or ability that an opponent
% controls, or a card in an opponent's graveyard. Several such targets make one crime.
%! crime: commit a crime
targets_side_of(Object, Player) :- crime_target(Object, Player), player(Player).
targets_side_of(Object, Player) :-
    crime_target(Object, Thing), controller_or_owner(Thing, Player), located(Thing, (battlefield; stack; graveyard)).
announce(crime, Player, none, 1) :-
    targets_side_of(Object, Other), controller_or_owner(Object, Player), opponent(Player, Other).
