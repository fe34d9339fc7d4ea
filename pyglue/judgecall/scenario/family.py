"""Reads a document that has `vary` as a family of boards."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count
from keyword import iskeyword

from judgecall.scenario import fields, formulas
from judgecall.scenario.documents import InvalidScenario, Node, collection, well_formed
from judgecall.scenario.files import Document
from judgecall.scenario.queries import cards_matching

MAX_BOARDS = 10_000
Point = tuple[int, ...]
"""For each variable, which of its values. Earlier values count as smaller."""


@dataclass(frozen=True)
class Family:
    file: str
    template: Node
    variables: dict[str, list[Node]]
    where: Node | None

    def points(self) -> list[Point]:
        """Every board, the smallest first. The rest are scattered, so that a common failure is met early."""
        sizes = [len(values) for values in self.variables.values()]
        total = math.prod(sizes)
        stride = next(step for step in count(round(total * 0.618)) if math.gcd(step, total) == 1)
        places = [math.prod(sizes[:at]) for at in range(len(sizes))]
        points = (
            tuple(number * stride // place % size for place, size in zip(places, sizes, strict=True))
            for number in range(total)
        )
        return list(filter(self._is_wanted, points))

    def board(self, point: Point) -> Document:
        return Document(self.file, formulas.filled(self.template, self._values(point)))

    def describe(self, point: Point) -> str:
        return ", ".join(f"{name} = {value}" for name, value in self._values(point).items())

    def _values(self, point: Point) -> dict[str, Node]:
        return {name: values[at] for (name, values), at in zip(self.variables.items(), point, strict=True)}

    def _is_wanted(self, point: Point) -> bool:
        if self.where is None:
            return True
        wanted = formulas.evaluate(fields.text(self.where, "where"), self._values(point), self.where.line)
        if not isinstance(wanted, bool):
            raise InvalidScenario(self.where.line, "where must be true or false of a board, as in life > 3")
        return wanted


def read_family(document: Document) -> Family:
    """Raises InvalidScenario."""
    given = fields.pairs(well_formed(document.content), "a scenario")
    key, vary = given.pop("vary")
    template = collection(document.content.line, [part for pair in given.values() for part in pair], is_mapping=True)
    declared = fields.pairs(vary, "vary")
    where = declared.pop("where")[1] if "where" in declared else None
    if not declared:
        raise InvalidScenario(key.line, "vary needs at least one variable")
    used = set(formulas.words_used(template))
    variables: dict[str, list[Node]] = {}
    for name, (label, value) in declared.items():
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name) or iskeyword(name):
            raise InvalidScenario(label.line, f"{fields.shown(name)} can't be a variable's name; use a word like life")
        if name not in used:
            raise InvalidScenario(label.line, f"nothing uses the variable {name}; write ${name} where it belongs")
        variables[name] = _domain(value, name)
        _check_size(math.prod(map(len, variables.values())), label.line)
    return Family(document.file, template, variables, where)


def boards_of(document: Document) -> Iterator[tuple[str, Document]]:
    """Each board of a family with its variables in words, or else the document itself."""
    if not document.is_family:
        yield "", document
        return
    try:
        family = read_family(document)
        for point in sorted(family.points()):
            yield family.describe(point), family.board(point)
    except InvalidScenario as error:
        yield "", Document(document.file, error)


def _domain(node: Node, name: str) -> list[Node]:
    if node.is_mapping:
        return _picked(node, name)
    if node.items is not None or node.is_blank:
        if not (values := fields.items(node, name)):
            raise InvalidScenario(node.line, f"{name} needs at least one value")
        return values
    if not re.fullmatch(r"-?[0-9]+(\.\.-?[0-9]+)?", fields.text(node, name)):
        raise InvalidScenario(node.line, f"{name} must be a range such as 1..20, a list, or {{cards: QUERY}}")
    numbers = fields.span(node, name)
    _check_size(len(numbers), node.line)
    return [Node(node.line, str(number)) for number in sorted(numbers, key=abs)]


def _picked(node: Node, name: str) -> list[Node]:
    given = fields.mapping(node, f"the variable {name}", ("cards", "from", "pick"))
    if ("cards" in given) == ("from" in given):
        raise InvalidScenario(node.line, f"{name} needs either cards, with a query, or from, with a list")
    if "cards" in given:
        values = [Node(node.line, card) for card in cards_matching(given["cards"])]
    else:
        values = _domain(given["from"], name)
    if "pick" not in given:
        return values
    wanted = fields.span(given["pick"], "pick")
    sizes = [size for size in range(len(values) + 1) if size in wanted]
    if not sizes:
        raise InvalidScenario(given["pick"].line, f"there are only {len(values)} values to pick from")
    picks: list[Node] = []
    for size in sizes:
        _check_size(len(picks) + math.comb(len(values), size), node.line)
        if size > 100:
            raise InvalidScenario(given["pick"].line, "pick can be at most 100")
        picks += [collection(node.line, list(some), is_mapping=False) for some in combinations(values, size)]
    return picks


def _check_size(boards: int, line: int) -> None:
    if boards > MAX_BOARDS:
        raise InvalidScenario(line, f"a family can have at most {MAX_BOARDS:,} boards")
