% 111.3: tokens that the scenario describes as a card would.

#program cards.
%@ board_token(Token): the board has a token of this description
term(Token) :- board_token(Token).

#program base.
add(shows(Object, Face)) :- setting_up, listed(Object, described(Token)), token_face(Token, Face).
