"""Check an installation, and say how to mend what is wrong with it."""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from course_lib.cli.lab import SLIDES_EXTENSION
from course_lib.i18n import _

DISTRIBUTION = "ml-foundations-course"

# The extensions that show widgets and slides, and the package that ships each.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
    SLIDES_EXTENSION: SLIDES_EXTENSION,
}

_KERNEL_TEST = (
    "from course_lib.figures import least_squares; least_squares.one_outlier(); "
    "import sys; print(sys.prefix)"
)


@dataclass(frozen=True)
class Finding:
    """What a check saw; a remedy means that something is wrong."""

    seen: str
    remedy: str = ""


def run() -> int:
    """Print every finding, and return the exit code."""
    problems = 0
    for check in (versions, extensions, kernel):
        try:
            findings = list(check())
        except ImportError as error:
            findings = [Finding(str(error), _("Install the packages named above first."))]
        for finding in findings:
            problems += bool(finding.remedy)
            print(_("PROBLEM") if finding.remedy else _("ok"), finding.seen, sep="\t", flush=True)
            if finding.remedy:
                print(f"\t{finding.remedy}")
    print(_("Problems found: {count}").format(count=problems) if problems else _("All is well."))
    return int(problems > 0)


def versions() -> Iterator[Finding]:
    """Is every dependency installed, in a version that the course admits?"""
    yield Finding(f"Python {sys.version.split()[0]} ({sys.executable})")
    for needed in map(Requirement, metadata.requires(DISTRIBUTION) or []):
        if needed.marker:
            continue
        remedy = _run("pip", "install", str(needed))
        try:
            found = metadata.version(needed.name)
        except metadata.PackageNotFoundError:
            yield Finding(_("{name} is not installed").format(name=needed.name), remedy)
            continue
        if needed.specifier.contains(found, prereleases=True):
            yield Finding(f"{needed.name} {found}")
        else:
            seen = _("{name} {found} is outside {range}")
            yield Finding(
                seen.format(name=needed.name, found=found, range=needed.specifier), remedy
            )


def extensions() -> Iterator[Finding]:
    """Will JupyterLab load the extensions that show widgets and slides?"""
    from jupyter_core.paths import jupyter_path
    from jupyterlab_server.config import get_page_config

    page = get_page_config(jupyter_path("labextensions"))
    installed = {extension["name"] for extension in page["federated_extensions"]}
    disabled = {name.partition(":")[0] for name in page["disabledExtensions"]}
    for name, package in EXTENSIONS.items():
        if name not in installed:
            remedy = _run("pip", "install", "--force-reinstall", "--no-deps", package)
            yield Finding(_("extension {name} is missing").format(name=name), remedy)
        elif name in disabled:
            remedy = _run("jupyter", "labextension", "enable", name)
            yield Finding(_("extension {name} is disabled").format(name=name), remedy)
        else:
            yield Finding(_("extension {name}").format(name=name))


def kernel() -> Iterator[Finding]:
    """Does the notebooks' kernel start in this environment, and can it build a figure?"""
    from jupyter_client.kernelspec import NoSuchKernel
    from jupyter_client.manager import run_kernel

    remedy = _run("ipykernel", "install", "--sys-prefix")
    printed: list[str] = []
    client: Any
    try:
        with run_kernel(kernel_name="python3", stderr=subprocess.DEVNULL) as client:
            reply = client.execute_interactive(
                _KERNEL_TEST,
                timeout=120,
                output_hook=lambda output: printed.append(output["content"].get("text", "")),
            )["content"]
    except (NoSuchKernel, OSError, RuntimeError) as error:
        yield Finding(_("the python3 kernel does not start: {error}").format(error=error), remedy)
        return
    if reply["status"] != "ok":
        seen = _("the python3 kernel cannot build a figure: {error}")
        yield Finding(seen.format(error=f"{reply['ename']}: {reply['evalue']}"), remedy)
    elif Path(prefix := "".join(printed).strip()).resolve() != Path(sys.prefix).resolve():
        seen = _("the python3 kernel runs another Python, in {prefix}")
        yield Finding(seen.format(prefix=prefix), remedy)
    else:
        yield Finding(_("the python3 kernel starts and builds a figure"))


def _run(*arguments: str) -> str:
    words = [sys.executable, "-m", *arguments]
    quoted = (f'"{word}"' if set(word) & set(" <>") else word for word in words)
    return _("Run: {command}").format(command=" ".join(quoted))
