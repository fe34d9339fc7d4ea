% Late decisions. A choice stays open in the position until a rule or a claim reads it. Then it is split, and only into
% the cases that the reader can tell apart. This folder adds no rule of Magic: without `deciding_late`, the eager rules
% in the other folders make each choice at once, and must give the same outcomes.
%
% An open choice is an identity with some facts, whose predicates are marked [open]. A rule that would read it derives
% awaits(Task) instead. The engine throws that step away, does the task, and takes the step again. So the task must
% leave the reader's question answered, and together its answer sets must cover every way to make the choice.
%
% A task marked [settles] is done outside any probe that its identities are older than,
% so that a probe can't choose whichever answer suits it.

%@ deciding_late: choices may be left open until something reads them
%@ [output] awaits(Task): the step depends on an open choice, so this task narrows it first. It must ground to a fact

% The final position shows each open choice with its options, and notes the tasks that would narrow it.
%@ open_part(Choice, Words): the final position describes the open choice in these words
%@ open_among(Choice, Option): the final position lists this thing or value as an option of the open choice
%@ open_aspect(Thing, Aspect, Task): a claim that reads this aspect of the thing needs the task done first
%@ left_open(Task): listing every final position needs this task done first
add(seen(Choice, open_part(Words))) :- open_part(Choice, Words).
add(seen(Choice, among(Option))) :- open_among(Choice, Option).
add(noted(Thing, open(Aspect, Task))) :- open_aspect(Thing, Aspect, Task).
add(noted(game, left_open(Task))) :- left_open(Task).
