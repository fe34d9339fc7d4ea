"""Holds a program that plain clingo solves in one shot to the answer sets that the engine got."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import clingo

from judgecall.errors import Unsupported
from judgecall.rulebook.slicing import Slice
from judgecall.solver.vocabulary import Output
from judgecall.terms import Term

Atoms = frozenset[str]


def only_awaiting(part: Slice) -> Slice:
    """The rules that derive `awaits`. Once it is a fact, the rest of the step is void."""
    flows, wanted = set(), [str(Output.AWAITS)]
    for signature in wanted:
        for flow in part.flows:
            if signature in flow.heads and not flow.decides and flow not in flows:
                flows.add(flow)
                wanted += flow.reads
    kept = tuple(flow for flow in part.flows if flow in flows)
    return replace(part, flows=kept, reads=frozenset(wanted), outputs=frozenset([str(Output.AWAITS)]))


def _solved(program: str, most: int, *options: str, also: Collection[str] = ()) -> list[tuple[Atoms, Atoms]]:
    """The shown atoms of each answer set, and its atoms of the predicates in `also`."""
    messages: list[str] = []
    control = clingo.Control([str(most), *options], logger=lambda _, message: messages.append(message))
    try:
        control.add(program)
        control.ground([("base", [])])
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise Unsupported(f"plain clingo can't run this step's rules: {' '.join(messages[0].split())}")
    signatures = [signature.split("/") for signature in also]
    watched = [
        atom.symbol for name, arity in signatures for atom in control.symbolic_atoms.by_signature(name, int(arity))
    ]
    with control.solve(yield_=True) as models:
        return [
            (frozenset(map(str, model.symbols(shown=True))), frozenset(map(str, filter(model.contains, watched))))
            for model in models
        ]


def exact(program: str, choices: Collection[str], expected: Collection[Atoms]) -> str:
    """The program, with what it takes to give each expected answer set once. Raises Unsupported if it gives others."""
    most = len(expected) + 1
    found = [shown for shown, _ in _solved(program, most)]
    if len(set(found)) < len(found):
        program += "\n".join([*_once_each(_solved(program, most, "--project=show", also=choices), choices), ""])
        found = [shown for shown, _ in _solved(program, most)]
    if len(found) != len(expected) or set(found) != set(expected):
        raise Unsupported("grounded in one shot, this step's rules don't give its answer sets, so there is no program")
    return program


def _once_each(models: Sequence[tuple[Atoms, Atoms]], choices: Collection[str]) -> Iterator[str]:
    yield ""
    yield "% ==== Each answer set once"
    yield "% Choices that aren't shown can be made in several ways with the same result. This keeps one way for each."
    yield "% If you change the program, delete this section and run clingo with --project."
    yield "#defined _way/2."
    for name, _, arity in (signature.partition("/") for signature in sorted(choices)):
        atom = Term(name, tuple(Term(f"X{place}") for place in range(int(arity))))
        yield f":- _result(N), {atom}, not _way(N, {atom})."
        yield f":- _result(N), _way(N, {atom}), not {atom}."
    shown = [atoms for atoms, _ in models]
    varying = sorted(frozenset.union(*shown) - frozenset.intersection(*shown))
    for number, (atoms, chosen) in enumerate(models, 1):
        body = ", ".join(atom if atom in atoms else f"not {atom}" for atom in varying)
        yield f"_result({number}) :- {body or '#true'}."
        yield from (f"_way({number}, {atom})." for atom in sorted(chosen))
