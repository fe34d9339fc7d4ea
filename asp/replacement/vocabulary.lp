% Replacement and prevention effects. A replacement is r(Context, Pattern, Instruction): the ability or effect that
% it comes from, the events that it watches for, and the instruction that modifies such an event.

% Which replacements could apply to an event.
%! replaces(Pattern, Instruction): if <Pattern> would happen: <Instruction>
%@ applied(Event, Replacement): Replacement has had its one chance to modify Event
%@ applicable(Event, Replacement, About): Replacement could apply to Event now. About is its view of the event
%@ inapplicable(Event, Replacement): a rule keeps Replacement from applying to Event, even if its pattern matches

% Which of them goes first.
%@ replacement_rank(Instruction, Rank): a replacement that says Instruction must be chosen before any of a higher Rank
%@ applicable_rank(Replacement, Rank): the applicable Replacement goes before any of a higher Rank. The default is 5
%@ may_run_out(Replacement): Replacement may be used up before it has applied to every event of the batch
%@ used_up(Effect, Batch): Effect ends once all the replacements for Batch have been applied

% Applying one.
%@ applying_in(Replacer, Event, Replacement, About): Replacement is applied to Event now, in the new context Replacer
%@ modifying(Event): the instruction being followed is that of a replacement effect, and modifies Event
%@ cancelled(Event): the task takes Event out of its batch, so that it never happens

% Events that can't happen.
%@ cant_happen(Event, Verb, Subject): Event can't happen, as an effect says that Verb can't happen to Subject
%@ has_substitute(Event): Event can't happen as it is, and a rule says what happens in its place
