"""The mathematics, data and live figures of the course."""

import inspect
from collections.abc import Callable

from course_lib import i18n


def setup(language: str = "en") -> None:
    """Give a notebook the course's language, plot style and number format."""
    # Imported here so that the mathematics can be used without matplotlib.
    import numpy as np

    from course_lib.live import theme

    i18n.use(language)
    theme.apply()
    np.set_printoptions(precision=4, suppress=True, legacy="1.25")


def translate(text: str) -> str:
    """A label in the notebook's language, if the course has a translation of it."""
    return i18n._(text)


def show_source(*functions: Callable[..., object]) -> None:
    """Show the library's own code in a notebook."""
    from IPython.display import Markdown, display

    source = "\n\n".join(inspect.getsource(function) for function in functions)
    display(Markdown(f"```python\n{source}```"))
