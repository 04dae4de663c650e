import json
import os
import subprocess

import pytest

from course_lib.cli import doctor
from tools.browser import COURSE


@pytest.fixture
def home(tmp_path):
    (tmp_path / "labconfig").mkdir()
    (tmp_path / "kernels").mkdir()
    return tmp_path


def examine(home):
    places = dict.fromkeys(["JUPYTER_PATH", "JUPYTER_CONFIG_PATH"], str(home))
    done = subprocess.run(
        [*COURSE, "doctor"], env=os.environ | places, capture_output=True, text=True
    )
    return done.returncode, done.stdout


def test_a_sound_installation_passes(home):
    code, report = examine(home)
    assert (code, report.splitlines()[-1]) == (0, "All is well.")


def test_a_disabled_extension_and_a_dead_kernel_are_found_with_their_remedies(home):
    disabled = {"disabledExtensions": {"anywidget": True}}
    (home / "labconfig" / "page_config.json").write_text(json.dumps(disabled))
    (home / "kernels" / "python3").mkdir()
    kernel = {"argv": [str(home / "deleted" / "python")], "display_name": "", "language": "python"}
    (home / "kernels" / "python3" / "kernel.json").write_text(json.dumps(kernel))
    code, report = examine(home)
    assert code == 1
    assert "labextension enable anywidget" in report
    assert "kernel does not start" in report and "ipykernel install" in report


def test_old_and_missing_packages_are_found(monkeypatch):
    monkeypatch.setattr(doctor.metadata, "requires", lambda name: ["numpy>=99", "absent-package"])
    _python, old, missing = doctor.versions()
    assert "outside >=99" in old.seen and 'pip install "numpy>=99"' in old.remedy
    assert "not installed" in missing.seen


def test_a_missing_extension_is_found(monkeypatch):
    monkeypatch.setattr(doctor, "EXTENSIONS", {"absent": "its-package"})
    (finding,) = doctor.extensions()
    assert finding.remedy.endswith("--force-reinstall --no-deps its-package")
