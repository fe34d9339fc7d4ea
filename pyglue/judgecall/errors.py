"""What the Python API raises."""


class JudgecallError(Exception):
    pass


class InvalidInput(JudgecallError, ValueError):
    """The scenario is malformed, or names something that doesn't exist."""


class IllegalAction(JudgecallError):
    """The rules forbid one of the actions, whatever is chosen before it."""


class Unsupported(JudgecallError):
    """A card's text, or a rule that could matter, isn't implemented."""


class SearchLimit(JudgecallError):
    """The search was cut short."""


class Ambiguous(JudgecallError):
    """The answer depends on a choice that is still open."""


class DataError(JudgecallError):
    """A file of cards, rulings or rules can't be fetched or read."""


class RulesError(DataError):
    """A file of ASP rules is wrong. The arguments are the file, the line and the problem."""

    def __str__(self) -> str:
        return "{}:{}: {}".format(*self.args)


class Untranslatable(RulesError):
    """A rule is valid, but only clingo can run it."""


class RulebookError(Exception):
    """The rulebook misbehaved, so no answer can be trusted."""


class ClusterError(Exception):
    """The cluster can't be reached, or has failed."""
