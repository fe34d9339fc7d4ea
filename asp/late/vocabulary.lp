% Late decisions. A choice stays open in the position until a rule or a claim reads it. Then it is split, and only into
% the cases that the reader can tell apart.
%
% An open choice is an identity with some facts, whose predicates are marked [open]. A rule that would read it derives
% awaits(Task) instead. The engine throws that step away, does the task, and takes the step again. So the task must
% leave the reader's question answered, and together its answer sets must cover every way to make the choice.
%
% A task marked [settles] is done outside any probe that its identities are older than, so that a probe can't choose
% whichever answer suits it.

%@ deciding_late: choices may be left open
%@ [output] awaits(Task): the step depends on an open choice, which this task narrows. It must ground to a fact

% What the final position shows of an open choice.
%@ open_part(Choice, Words): this much is known of it
%@ open_among(Choice, Option): and this is one of the things or values that it is among
%@ open_aspect(Thing, Aspect, Task): a claim that reads this about the thing needs the task first
%@ left_open(Task): a list of the positions needs this task first
add(seen(Choice, open_part(Words))) :- open_part(Choice, Words).
add(seen(Choice, among(Option))) :- open_among(Choice, Option).
add(noted(Thing, open(Aspect, Task))) :- open_aspect(Thing, Aspect, Task).
add(noted(game, left_open(Task))) :- left_open(Task).
