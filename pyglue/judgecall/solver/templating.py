"""The jinja2 templates that render facts."""

from functools import cache

import jinja2

from judgecall.cards.card import face_term
from judgecall.stored import stored
from judgecall.terms import to_asp

_LOADER = jinja2.PackageLoader("judgecall.solver")
_ENVIRONMENT = jinja2.Environment(loader=_LOADER, undefined=jinja2.StrictUndefined, trim_blocks=True)
_ENVIRONMENT.filters["asp"] = to_asp
_ENVIRONMENT.globals["face_term"] = face_term


@stored
def translated_templates() -> dict[tuple[str, str], str]:
    """Each template as Python, by its name and the version of jinja2. Translating takes a tenth of a cold run."""
    return {
        (name, jinja2.__version__): _ENVIRONMENT.compile(_LOADER.get_source(_ENVIRONMENT, name)[0], name, raw=True)
        for name in _LOADER.list_templates()
    }


@cache
def template(name: str) -> jinja2.Template:
    source = translated_templates().get((name, jinja2.__version__))
    if source is None:
        return _ENVIRONMENT.get_template(name)
    return jinja2.Template.from_code(_ENVIRONMENT, compile(source, name, "exec"), _ENVIRONMENT.make_globals(None))
