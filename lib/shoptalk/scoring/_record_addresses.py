"""Compare US street addresses, however they are abbreviated and ordered."""

import re

from shoptalk.scoring._record_words import find, tokens

# Each group is the Postal Service's abbreviation, then other ways to write it.
_STREET_TYPES = (
    "st street str saint, ave avenue av, rd road, dr drive, ln lane, ct court crt, blvd boulevard, pl place, "
    "cir circle, ter terrace terr, pkwy parkway pky, hwy highway, trl trail tr, sq square, way wy, bnd bend, "
    "loop lp, aly alley, cv cove, xing crossing, plz plaza, tpke turnpike, expy expressway, rte route rt"
)
_OTHER_WORDS = (
    "n north, s south, e east, w west, co county cty, mt mount, ft fort, hts heights, crk creek, rdg ridge, "
    "hl hill, vw view, pt point, lk lake, spgs springs, fl floor flr, bldg building"
)
_SHORT = {
    word: group.split()[0]
    for group in f"{_STREET_TYPES}, {_OTHER_WORDS}".split(",")
    for word in group.split()
}
_SHORT |= {ns + ew: f"{ns[0]} {ew[0]}" for ns, ew in [("n", "e"), ("n", "w"), ("s", "e"), ("s", "w")]}
_SHORT |= {ns + ew: f"{ns[0]} {ew[0]}" for ns in ("north", "south") for ew in ("east", "west")}
_SHORT |= {"cr": "co rd"}
_PLACE_WORDS = frozenset({"n", "s", "e", "w", *(group.split()[0] for group in _STREET_TYPES.split(","))})
_FILLERS = frozenset({"apt", "apartment", "unit", "suite", "ste", "room", "rm", "no", "number", "at", "the"})
_COUNTRY = re.compile(r"(?i)\b(?:u\.?s\.?a?|united states(?: of america)?)\b")
_STATES = (
    "AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,"
    "DC District of Columbia,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,"
    "KS Kansas,KY Kentucky,LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,"
    "MS Mississippi,MO Missouri,MT Montana,NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,"
    "NM New Mexico,NY New York,NC North Carolina,ND North Dakota,OH Ohio,OK Oklahoma,OR Oregon,"
    "PA Pennsylvania,RI Rhode Island,SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,"
    "VT Vermont,WV West Virginia,VA Virginia,WA Washington,WI Wisconsin,WY Wyoming"
)
_STATE_NAMES = {state[:2]: state[3:] for state in _STATES.split(",")}


def address_tokens(text: str) -> list[str]:
    text = re.sub(r"(?i)\bin (?=[a-z])", ", ", _COUNTRY.sub("", text))
    return [part for word in tokens(text) if word not in _FILLERS for part in _SHORT.get(word, word).split()]


def could_be_found(address: str) -> bool:
    """Whether a driver has both a number and a street to go by."""
    found = address_tokens(address)
    numbers = [token for token in found if token.isdecimal() and token.strip("0")]
    if len(numbers) == 1 and len(numbers[0]) == 5 and found[-1] == numbers[0]:
        return False  # A ZIP code alone.
    words = [token for token in found if not token.isdecimal()]
    return bool(numbers) and any(len(word) > 1 for word in words)


def same_address(value: str, needed: str, allowed: str, said: str, prompt: str) -> bool | None:
    """Whether `value` holds each comma-separated part of `needed`, and adds nothing untrue.

    It may add the words in `allowed`, a state that the caller or the prompt names, notes in parentheses,
    and words that the caller `said`, short of another number or street. None if it adds a state, and
    nothing names one to compare it with.
    """
    rest = address_tokens(value)
    for part in needed.split(","):
        if (shorter := _without(rest, address_tokens(part))) is None:
            return False
        rest = shorter
    named = [code for code, name in _STATE_NAMES.items() if _names_state(f"{said}\n{prompt}", code, name)]
    notes = [t for t in address_tokens(" ".join(re.findall(r"\(.*?\)", value))) if not t.isdecimal()]
    rest = [token for token in rest if token not in {*address_tokens(allowed), *notes}]
    unchecked = False
    for code in [*named, *_STATE_NAMES] if rest else ():
        for spelling in (_STATE_NAMES[code], code):
            if (shorter := _without(rest, address_tokens(spelling))) is not None:
                if named and code not in named:
                    return False
                rest, unchecked = shorter, not named
    heard = set(address_tokens(said))
    if any(token.isdecimal() or token in _PLACE_WORDS or token not in heard for token in rest):
        return False
    return None if unchecked else True


def _without(found: list[str], part: list[str]) -> list[str] | None:
    start = find(part, found)
    return None if start is None else found[:start] + found[start + len(part) :]


def _names_state(text: str, code: str, name: str) -> bool:
    return re.search(rf"\b(?i:{name})\b|\w, {code}\b(?! [A-Za-z])", text) is not None
