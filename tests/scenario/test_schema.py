import jsonschema
import yaml
from judgecall.scenario.schema import scenario_schema

VALIDATOR = jsonschema.Draft202012Validator(scenario_schema())


def test_the_examples_fit_the_schema(pytestconfig):
    VALIDATOR.check_schema(scenario_schema())
    for path in (pytestconfig.rootpath / "scenarios").glob("[el]*/*.yaml"):
        for scenario in yaml.safe_load_all(path.read_text("utf-8")):
            assert [error.message for error in VALIDATOR.iter_errors(scenario)] == [], path


def test_a_misspelt_key_does_not():
    assert not VALIDATOR.is_valid({"players": {"Alice": {"batlefield": []}, "Bob": None}})
