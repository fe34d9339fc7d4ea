% Tokens that the scenario describes as a card would.

#program cards.

% 111.3: a token on the starting board shows the face that its description defines (actions/tokens.lp).
%@ board_token(Token): the board has a token of this description
term(Token) :- board_token(Token).
#program base.
add(shows(Object, Face)) :- setting_up, listed(Object, described(Token)), token_face(Token, Face).
