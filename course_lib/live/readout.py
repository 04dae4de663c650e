"""The numbers and the sentence that a figure shows under its picture."""

import re
from dataclasses import dataclass
from math import isnan
from typing import Any

from course_lib.i18n import _

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Number:
    """A labelled value. `color` ties it to what is drawn; None and NaN read "undefined"."""

    label: str
    value: Any
    format: str = ".2f"
    color: str | None = None

    @property
    def text(self) -> str:
        """The value as a reader would write it: −0.50, 2.1×10⁻⁵, (1.00, 2.00), ∞."""
        if isinstance(self.value, tuple):
            return f"({', '.join(typeset(part, self.format) for part in self.value)})"
        return typeset(self.value, self.format)


class Readout:
    """What `draw` returns: a sentence on what the picture shows now, and its numbers by name."""

    def __init__(self, note: str = "", /, **numbers: Number) -> None:
        self.note, self.numbers = note, numbers


def typeset(value: Any, spec: str = ".2f") -> str:
    """A number in Python's format `spec`, with a true minus sign and a power of ten for `e`."""
    if isinstance(value, str):
        return value
    if value is None or isnan(value):
        return _("undefined")
    text = re.sub(r"^-(?=[0.]+%?$)", "", format(value, spec))  # no −0.00
    mantissa, found, exponent = text.partition("e")
    if found:
        text = f"{mantissa}×10{str(int(exponent)).translate(_SUPERSCRIPT)}"
    return text.replace("-", "−").replace("inf", "∞")
