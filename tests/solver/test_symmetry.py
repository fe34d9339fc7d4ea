from hypothesis import given
from hypothesis import strategies as st
from judgecall.solver.position import Position, grouped
from judgecall.solver.symmetry import Numbering, merge_key, twins

IDENTITIES = st.integers(1, 5)
LINKS = st.dictionaries(IDENTITIES, IDENTITIES, max_size=3)
TAPPED = st.sets(IDENTITIES)


def position(tapped, links, numbering=(0, 1, 2, 3, 4, 5)):
    facts = [f"zone(id({numbering[n]}),battlefield)" for n in range(1, 6)]
    facts += [f"tapped(id({numbering[n]}))" for n in tapped]
    facts += [f"attached(id({numbering[a]}),id({numbering[b]}))" for a, b in links.items()]
    return Position(grouped(facts), ("priority",), 6)


@given(TAPPED, st.permutations(range(1, 6)))
def test_renumbering_keeps_the_key(tapped, order):
    assert merge_key(position(tapped, {1: 2})) == merge_key(position(tapped, {1: 2}, (0, *order)))


@given(TAPPED, LINKS, TAPPED, LINKS)
def test_equal_keys_mean_equal_boards(tapped, links, other_tapped, other_links):
    def shape(tapped, links):
        return len(tapped), sorted((a in tapped, b in tapped, a == b, b in links) for a, b in links.items())

    same_key = merge_key(position(tapped, links)) == merge_key(position(other_tapped, other_links))
    assert not same_key or shape(tapped, links) == shape(other_tapped, other_links)


@given(st.lists(st.builds(position, TAPPED, LINKS), max_size=12))
def test_positions_share_a_number_just_if_they_share_a_key(positions):
    numbering = Numbering()
    pairs = {(numbering.of(each), merge_key(each)) for each in positions}
    assert len(pairs) == len({number for number, _ in pairs}) == len({key for _, key in pairs})


def test_only_interchangeable_objects_are_twins():
    assert twins(position({1, 2, 3}, {3: 4})) == {"twin(id(1),id(2))"}
