import clingo
from judgecall.consistency import mutation, usage
from judgecall.solver.limits import Limits

LIMITS = Limits(seconds=600)


def place_of(opening):
    return next(place for place, rules in usage.written_rules().items() if rules[0].text.startswith(opening))


def test_a_rule_is_exercised_and_its_loss_noticed_only_where_it_fires(document_of):
    document = document_of("players: {Alice: {}, Bob: {}}\nexpect: [always: [{player: Bob, life: 20}]]")
    places = [place_of(text) for text in ("starting_life(20)", "starting_life(40)", "add(seen(Object,owner(")]
    record = usage.Recording(LIMITS, frozenset().union(*map(usage.numbers_of, places)))(document)
    assert [place in usage.unexercised([record]) for place in places] == [False, True, False]
    fates = mutation.run_mutants(list(map(mutation.deletion, places)), [(document, record)], 1, LIMITS, 1)
    assert [fate["verdict"] for fate in fates] == ["caught", "unexercised", "survived"]


def test_the_sample_is_seeded_and_each_mutant_is_a_valid_rule():
    mutants = mutation.sample(200, seed=2)
    assert mutants == mutation.sample(200, seed=2) and len({mutant.place for mutant in mutants}) == 200
    negated = {old: new for mutant in mutants for old, new in mutant.texts.items() if new}
    assert negated and all(old != new for old, new in negated.items())
    control = clingo.Control(["--warn=none"])
    control.add("".join(negated.values()))
    control.ground([])


def test_a_refusal_holds_only_if_it_is_unsupported(document_of):
    riddle = "cards: [{name: Riddle, type_line: Artifact, oracle_text: Gravity is optional.}]\n"
    verdicts = []
    for battlefield in ("Riddle", "Memnite"):
        document = document_of(f"{riddle}players: {{Alice: {{battlefield: [{battlefield}]}}, Bob: {{}}}}")
        verdicts.append(usage.Recording(LIMITS)(usage.Refusal(document.file, document.content))["verdict"])
    assert verdicts == ["holds", "fails"]
