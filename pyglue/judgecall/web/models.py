"""The shapes of requests and responses, from which the OpenAPI description is made. docs/json.md has the meanings."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

_Name = Annotated[str, Field(max_length=200)]
_EXAMPLE = {"players": {"Alice": {}, "Bob": {}}, "actions": [{"advance": "end"}]}


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")
    scenario: str | dict[str, Any] = Field(description="An object, or YAML or JSON text.", examples=[_EXAMPLE])


class SolveQuestion(Question):
    layers: bool = Field(False, description="Give the layers of every permanent.")
    why: list[_Name] = Field([], max_length=20, description="Give the layers of the objects with these names.")
    maximize: _Name | None = Field(None, examples=["Alice: life"])
    minimize: _Name | None = None
    listing: bool = Field(False, alias="list", description="Give each single position, with no part left open.")
    count: bool = Field(False, description="Count the positions that the outcomes stand for.")


class Refusal(BaseModel):
    detail: str


class Result(BaseModel):
    version: int
    title: str
    message: str
    seconds: float


class UnreadLine(BaseModel):
    card: str
    face: str
    line: int = Field(description="0 stands for everything outside the text box.")
    stopped_at: str


class Judged(Result):
    unread: list[UnreadLine] = Field(description="The lines of card text that made it unsupported.")
    ignored: list[UnreadLine] = Field(description="The lines that `ignore_unread` had it played without.")
    assumptions: list[str] = Field(description="What the answer takes for granted. The message has them too.")


class Checked(Judged):
    verdict: Literal["holds", "fails", "unchecked", "illegal", "unsupported", "limit", "invalid", "fault"]
    counterexample: list[str]


class Answer(BaseModel):
    claim: str
    answer: Literal["yes", "no", "it depends", "unknown"]
    because: list[str]


class Player(BaseModel):
    name: str
    life: int | None
    life_between: tuple[int, int] | None = Field(description="The least and the most, if `life` is open.")
    mana: str | None
    counters: dict[str, int]
    won: bool
    lost: bool


class Effect(BaseModel):
    layer: str
    rule: str
    timestamp: int | None
    source: str
    change: str


class Layers(BaseModel):
    object: str
    effects: list[Effect]
    dependencies: list[str]


class GameObject(BaseModel):
    card: str
    called: str
    count: int
    id: str | None
    zone: str | None
    perhaps_in: str | None = Field(description="If `zone` is open, where it is unless it was sacrificed or discarded.")
    of: str | None
    owner: str | None
    attached_to: str | None
    pt: str | None
    tapped: bool | None
    token: bool
    attacking: bool
    blocking: bool
    face_down: bool
    damage: int | None
    least_damage: int | None = Field(description="Given if `damage` is open.")
    counters: dict[str, int]
    colors: list[str] | None
    types: list[str] = Field(alias="is")
    has: list[str]
    layers: Layers | None


class Statement(BaseModel):
    subject: str
    value: str
    sentence: str


class Choice(BaseModel):
    by: str
    text: str
    moment: int = Field(description="Choices that are made together have the same number.")


class Step(BaseModel):
    kind: Literal["step", "choice", "payment", "assumption", "miss"]
    text: str
    rule: str | None
    chooser: str | None


class OpenPart(BaseModel):
    text: str
    among: list[str]


class Outcome(BaseModel):
    players: list[Player]
    objects: list[GameObject]
    open: list[OpenPart] = Field(
        description="The choices that nothing has read, so that it stands for several positions."
    )
    statements: list[Statement]
    statements_before_paying: list[Statement]
    choices: list[Choice]
    steps: list[Step]
    layers: list[Layers]


class Best(BaseModel):
    quantity: str
    goal: Literal["most", "least"]
    value: int | None
    outcomes: list[int]


class Solved(Judged):
    verdict: Literal["solved", "illegal", "unsupported", "limit", "invalid", "fault"]
    complete: bool = Field(description="Whether `outcomes` is known to be all of them.")
    rules_edition: str
    cards: list[str]
    answers: list[Answer]
    best: Best | None
    positions: int | None = Field(description="How many positions the outcomes stand for, if none has an open part.")
    dropped_branches: int
    dropped_because: list[str]
    outcomes: list[Outcome]


class Way(BaseModel):
    action: dict[str, Any] = Field(description="With its targets, modes, X and costs.")
    choices: list[str]
    certain: bool = Field(description="False if it is legal only for some ways to settle what is left open.")
    any_of: list[list[Any]] = Field(description="Empty here, where each attack and block is a way of its own.")


class Move(BaseModel):
    player: str
    label: str
    action: dict[str, Any] = Field(description="As a scenario writes it, with its choices open.")
    legal: bool | None = Field(description="Null if judgecall can't tell, or if it depends on what is left open.")
    depends: bool = Field(description="Whether it, or one of its ways, depends on what is left open.")
    because: str
    ways: list[Way]


class Position(BaseModel):
    choices: list[str]
    open: list[OpenPart]
    moves: list[Move]


class Moves(Result):
    verdict: Literal["listed", "illegal", "unsupported", "limit", "invalid", "fault"]
    positions: list[Position] = Field(description="One for each way in which the scenario's actions can end.")


class CardSummary(BaseModel):
    name: str
    supported: bool
    mana_cost: str
    types: list[str] = Field(alias="is")
    popularity: int | None = Field(description="Its EDHREC rank.")


class Seat(BaseModel):
    name: str
    parts: dict[str, Any] = Field(description="The player's keys. Each zone is a list of mappings.")


class Editable(BaseModel):
    players: list[Seat]
    settings: dict[str, Any] = Field(description="The scenario's other keys. Every scalar is text.")
    cards: list[CardSummary]
    yaml: str


class Example(BaseModel):
    id: int
    topic: str
    title: str
