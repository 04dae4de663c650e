"""What the text in a table's cell means: a number, a gap, or words."""

import re
from collections.abc import Iterable

from course_lib.i18n import _

MISSING = ["", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL"]
# These mark a gap among numbers. Among words they may be a category, such as a treatment of None.
MISSING_NUMBER = [*MISSING, "None", "null", "na", "-", "–", "—", "?", ".", "#DIV/0!", "#VALUE!"]

_OTHER = {".": ",", ",": "."}
_SPACERS = " '’"
_NARROW = str.maketrans("０１２３４５６７８９．，－＋\u00a0\u202f", "0123456789.,-+  ")
_NEGATIVE = re.compile(r"^(?:\(([\d., ]+)\)|([\d., ]+)-)$")  # as accountants write it: (12), 12-


def _number(mark: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{_OTHER[mark]}{_SPACERS}]\d{{3}})+"
    digits = rf"(?:{grouped}|\d+)(?:[{mark}]\d*)?|[{mark}]\d+"
    return re.compile(rf"[-+−]?(?:(?:{digits})(?:e[-+]?\d+)?|inf|infinity)", re.I | re.A)


_NUMBER = {mark: _number(mark) for mark in _OTHER}
_PLAIN = {
    mark: str.maketrans({"−": "-", mark: "."} | dict.fromkeys(_OTHER[mark] + _SPACERS, ""))
    for mark in _OTHER
}


def number(text: str, decimal: str) -> float | None:
    """The number that the text spells with this decimal mark, if it spells one."""
    text = _NEGATIVE.sub(r"-\1\2", text.translate(_NARROW))
    return float(text.translate(_PLAIN[decimal])) if _NUMBER[decimal].fullmatch(text) else None


def is_number(text: str) -> bool:
    """Whether the text spells a number with either decimal mark."""
    return any(number(text, mark) is not None for mark in _OTHER)


def is_word(text: str) -> bool:
    """Whether the text is neither a number nor a gap."""
    return text not in MISSING_NUMBER and not is_number(text)


def decimal_mark(texts: Iterable[str], separator: str | None) -> str:
    """The decimal mark that these cells show. A lone 1,234 shows none: it may be a thousand."""
    usual = "," if separator == ";" else "."
    proofs, doubtful = dict[str, str](), None
    for text in texts:
        readings = {mark: number(text, mark) for mark in _OTHER}
        marks = [mark for mark, value in readings.items() if value is not None]
        if len(marks) == 1:
            proofs.setdefault(marks[0], text)
        elif marks and _OTHER[usual] in text:
            doubtful = doubtful or text
    if len(proofs) == 1:
        return next(iter(proofs))
    if proofs:
        words = _("The numbers have two decimal marks, as in {point} and {comma}. {advice}")
    elif doubtful:
        words = _("In {doubtful}, the mark may be decimal or may mark the thousands. {advice}")
    else:
        return usual
    advice = _('Say which is the decimal mark: decimal="." or decimal=",".')
    examples = {"point": proofs.get("."), "comma": proofs.get(","), "doubtful": doubtful}
    raise ValueError(words.format(advice=advice, **examples))
