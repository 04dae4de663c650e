"""What applies to the notebooks as well as to tests/."""

import os
import shutil
import tempfile
from pathlib import Path

# nbval runs the .ipynb half of each pair.
collect_ignore_glob = ["notebooks/*/*.py", "*/.ipynb_checkpoints/*"]

# From the first cell on: under Python 3.13, the kernel's own start-up warns.
_STRICT = """
get_ipython().events.register("pre_execute", lambda: __import__("warnings").simplefilter("error"))
"""


def pytest_configure(config):
    """Give nbval's kernels a profile in which a warning is an error."""
    home = Path(tempfile.mkdtemp())
    config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    startup = home / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "strict.py").write_text(_STRICT)
    os.environ["IPYTHONDIR"] = str(home)
