import matplotlib as mpl
import numpy as np
import pytest
from hypothesis import settings

from course_lib import i18n

settings.register_profile("course", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("course")


@pytest.fixture(autouse=True)
def default_styles():
    """Undo `course_lib.setup`, so that no test depends on an earlier one."""
    with mpl.rc_context(), np.printoptions():
        yield
    i18n.use("en")
