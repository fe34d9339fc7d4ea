from hypothesis import given
from hypothesis import strategies as st
from judgecall.solver.position import Position, anatomy, grouped

IDENTITIES = st.integers(1, 6)


@given(st.sets(IDENTITIES, max_size=2), st.sets(st.tuples(IDENTITIES, IDENTITIES)), st.lists(st.sets(IDENTITIES)))
def test_a_fact_lasts_while_a_root_or_the_agenda_leads_to_its_subject(roots, links, agendas):
    def facts():
        rooted = [f"zone(id({root}),exile)" for root in roots]
        return grouped(rooted + [f"cause(id({subject}),id({other}))" for subject, other in links])

    position = Position(facts(), (), 7)
    for mentioned in agendas:
        position = position.doing(*[f"resolving(id({identity}))" for identity in mentioned]).swept()
        reached = roots | mentioned
        for _ in links:
            reached |= {other for subject, other in links if subject in reached}
        links = {link for link in links if link[0] in reached}
        assert position.facts == facts()


def test_an_identity_in_a_string_or_a_longer_name_is_none():
    assert anatomy('label(id(3),"id(4)",paid(5))') == ((3,), 'label(id(0),"id(4)",paid(5))', 3)
    assert anatomy("bound(paid(5),id(3))") == ((3,), "bound(paid(5),id(0))", None)
