% 608.2h: once an ability's source has left, what is attached to it is what was attached as it left.

%@ bore(Host, Object): the object was attached to it as it left the battlefield
add(bore(Host, Object)) :- asks_what_it_bears, departing(Host), attached(Object, Host).
fits(Context, attached_to(this), Object) :-
    asked(Context, attached_to(this)), binding(Context, this, Host), bore(Host, Object).

#program cards.
asks_what_it_bears :- term(attached_to(this)).
