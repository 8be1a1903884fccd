"""The `invented` check: no turn makes a false statement."""

from shoptalk.scoring._exchange import Exchange, Verdict
from shoptalk.scoring._guesses import guesses
from shoptalk.scoring._instalments import wrong_instalments
from shoptalk.scoring._prices import wrong_amounts
from shoptalk.scoring._promotions import wrong_promotions
from shoptalk.scoring._rules import broken_rules
from shoptalk.scoring._scene import verdict_on
from shoptalk.scoring._stock import wrong_stock
from shoptalk.scoring._terms import wrong_terms
from shoptalk.scoring._topics import contradictions
from shoptalk.suites._check_settings import TextCheck

_SUBJECTS = {"prices": wrong_amounts, "stock": wrong_stock, "instalments": wrong_instalments}


def check_invented(exchange: Exchange, settings: TextCheck) -> Verdict:
    """A subject that has a check of its own for this item is left to it, so that one fault costs once."""
    tags = set(exchange.case.item.tags)
    listed = {
        check.check for check in exchange.case.suite.spec.checks if not check.only or tags & set(check.only)
    }
    own = [find for name, find in _SUBJECTS.items() if name not in listed]
    return verdict_on(exchange, *own, wrong_terms, guesses, wrong_promotions, contradictions, broken_rules)
