"""The live figures, in a module per chapter. Each module lists its own in `FIGURES`."""

import importlib
import pkgutil
from collections.abc import Callable

from course_lib.live import LiveFigure


def catalog() -> dict[str, Callable[[], LiveFigure]]:
    """Every figure of the course: "chapter.figure" → the function that builds it."""
    chapters = [module.name for module in pkgutil.iter_modules(__path__)]
    return {
        f"{chapter}.{build.__name__}": build
        for chapter in chapters
        for build in importlib.import_module(f"{__name__}.{chapter}").FIGURES
    }
