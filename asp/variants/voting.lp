% 701.38: voting. Every player's every choice is explored, so their order and their secrecy change no outcome.

%! vote(Options): each player votes for one of <Options>
%! vote_among(Set): each player votes for <Set>
%! votes_for(Choice): to vote for <Choice>
asks(Context, Options) :- following(Context, (vote(Options); vote_among(Options))).
ballot(Word) :- following(Context, vote(Options)), fits(Context, Options, Word).
ballot(Object) :- following(Context, vote_among(Set)), member(Context, Set, Object).
{ cast_vote(Player, Choice) : ballot(Choice) } = 1 :- ballot(_), player(Player), present(Player).
chose(Player, votes_for(Choice)) :- cast_vote(Player, Choice).
add(bound(Identity, vote_of(Player), Choice)) :- cast_vote(Player, Choice), acting(Context), home(Context, Identity).

%! votes(Word): the number of votes for <Word>
%! most_voted: with the most votes, or tied for most
value(Context, votes(Word), Count) :-
    asked(Context, votes(Word)), Count = #count { Player : binding(Context, vote_of(Player), Word) }.
polled(Context, Choice, Count) :-
    asked(Context, most_voted), binding(Context, vote_of(_), Choice),
    Count = #count { Player : binding(Context, vote_of(Player), Choice) }.
fits(Context, most_voted, Choice) :- polled(Context, Choice, Count), Count = #max { Other : polled(Context, _, Other) }.

%! leads(Word, Operator): <Word> has <Operator> half of the votes
stands_for(leads(Word, Operator), compare(times(n(2), votes(Word)), Operator, count(players))) :-
    expression(leads(Word, Operator)).
