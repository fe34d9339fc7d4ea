% 701.38: voting.

% 701.38a, 701.38b: each player in the game votes for one of the listed words or objects. Every combination of votes is
% explored, so their order and their secrecy change no outcome. Extra votes aren't implemented.
%! vote(Options): each player votes for one of <Options>
%! vote_among(Set): each player votes for <Set>
%! votes_for(Choice): to vote for <Choice>
asks(Context, Options) :- following(Context, (vote(Options); vote_among(Options))).
on_ballot(Word) :- following(Context, vote(Options)), fits(Context, Options, Word).
on_ballot(Object) :- following(Context, vote_among(Set)), member(Context, Set, Object).
{ cast_vote(Player, Choice) : on_ballot(Choice) } = 1 :- on_ballot(_), player(Player), present(Player).
chose(Player, votes_for(Choice)) :- cast_vote(Player, Choice).
add(bound(Identity, vote_of(Player), Choice)) :-
    cast_vote(Player, Choice), acting(Context), root_context(Context, Identity).

% The rest of the spell or ability can ask how many votes a word got, and what got the most votes or tied for most.
%! votes(Word): the number of votes for <Word>
%! most_voted: with the most votes, or tied for most
value(Context, votes(Word), Count) :-
    asked(Context, votes(Word)), Count = #count { Player : binding(Context, vote_of(Player), Word) }.
votes_received(Context, Choice, Count) :-
    asked(Context, most_voted), binding(Context, vote_of(_), Choice),
    Count = #count { Player : binding(Context, vote_of(Player), Choice) }.
fits(Context, most_voted, Choice) :-
    votes_received(Context, Choice, Count), Count = #max { Other : votes_received(Context, _, Other) }.

% Between two words, whether one "gets more votes", or ties, is found by comparing its votes with half of the players.
%! leads(Word, Operator): <Word> has <Operator> half of the votes
stands_for(leads(Word, Operator), compare(times(n(2), votes(Word)), Operator, count(players))) :-
    expression(leads(Word, Operator)).
