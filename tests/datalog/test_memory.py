from hypothesis import given
from hypothesis import strategies as st
from judgecall.datalog.memory import Memory

GROUPS = st.sampled_from([frozenset("x"), frozenset("y")])
GIVEN = st.dictionaries(st.sampled_from("abcde"), GROUPS)


def worked_out(facts, backwards):
    """What is read depends on what is found, and the order of reading may vary."""
    read = ["a", "b", "c"] if "a" in facts else ["a", "d"]
    read += ["e"] * (facts.get(read[-1]) == frozenset("x"))
    return read[::-1] if backwards else read, [facts.get(source) for source in read]


@given(st.lists(st.tuples(GIVEN, st.booleans()), max_size=30), st.sampled_from([2, 100]))
def test_what_is_recalled_is_what_would_be_worked_out(questions, size):
    memory = Memory(size)
    for facts, backwards in questions:
        read, result = worked_out(facts, backwards)
        assert memory.recall("task", facts) in (None, result)
        memory.keep("task", facts, read, result)
        assert memory.recall("task", facts) == result
        assert memory.recall("other task", facts) is None


def test_facts_that_were_not_read_make_no_difference():
    memory = Memory(10)
    memory.keep("task", {"a": frozenset("x"), "b": frozenset("x")}, ["a", "c"], "result")
    assert memory.recall("task", {"a": frozenset("x"), "b": frozenset("y")}) == "result"
    assert memory.recall("task", {"a": frozenset("x"), "c": frozenset("y")}) is None
