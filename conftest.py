"""What applies to the notebooks as well as to tests/."""

import os
import shutil
import tempfile
from pathlib import Path

# nbval runs the .ipynb half of each pair.
collect_ignore_glob = ["notebooks/*/*.py", "*/.ipynb_checkpoints/*"]


def pytest_configure(config):
    """Give nbval's kernels a profile in which a warning is an error."""
    home = Path(tempfile.mkdtemp())
    config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    startup = home / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "strict.py").write_text("__import__('warnings').simplefilter('error')")
    os.environ["IPYTHONDIR"] = str(home)
