"""Open JupyterLab on a folder: on loopback, behind a token, asking nothing of the network."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from course_lib import i18n

Options = dict[str, Any]

_FONT = Path(__file__).parent.parent / "live" / "font"
SLIDES_EXTENSION = "jupyterlab-slideshow"
# It swaps the tab's icon twice for each slider step, which is a third of the step's work.
_BUSY_ICON = "@jupyterlab/application-extension:faviconbusy"
_NOTEBOOK = "@jupyterlab/notebook-extension:tracker"

_TRANSLATION = "@jupyterlab/translation-extension:plugin"

_SETTINGS: dict[str, Options] = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    # On a second thread, a slider's callback could run in the middle of a cell.
    "@jupyterlab/apputils-extension:kernels-settings": {"commsOverSubshells": "disabled"},
    # In the toolbar, this light makes the browser lay out the page twice for each slider step.
    _NOTEBOOK: {"kernelStatus": {"showOnStatusBar": True}},
}


@dataclass(frozen=True)
class Launch:
    """Where and how the server starts."""

    folder: Path
    port: int | None
    open_browser: bool


def start(launch: Launch, first_lesson: str) -> None:
    """Serve the lessons for reading and working."""
    # The extension remembers slide mode, so it is left to `course present`.
    serve(launch, first_lesson if is_new(launch.folder) else None, disabled=SLIDES_EXTENSION)


def is_new(folder: Path) -> bool:
    """Whether no lesson was opened yet. After that, JupyterLab reopens what was open."""
    return not (folder / ".ipynb_checkpoints").exists()


def address(notebook: str | None) -> str:
    """The path of the page that opens this notebook."""
    return f"/lab/tree/{quote(notebook)}" if notebook else "/lab"


def arguments(options: Options) -> list[str]:
    """Jupyter's options as it reads them from a command line."""
    return [f"--{name}={value}" for name, value in options.items()]


@contextmanager
def defaults(view: Options | None = None, disabled: str | None = None) -> Iterator[Options]:
    """The server's options that give JupyterLab the course's settings, language and font."""
    with TemporaryDirectory() as folder:
        page = {"disabledExtensions": {name: True for name in (_BUSY_ICON, disabled) if name}}
        overrides = _SETTINGS | {_NOTEBOOK: _SETTINGS[_NOTEBOOK] | (view or {})}
        overrides[_TRANSLATION] = {"locale": i18n.LOCALES[i18n.language()]}
        Path(folder, "page_config.json").write_text(json.dumps(page))
        Path(folder, "overrides.json").write_text(json.dumps(overrides))
        options: Options = {
            "LabApp.app_settings_dir": folder,
            "LabApp.extension_manager": "readonly",
            "ServerApp.kernel_websocket_connection_class": "course_lib.cli.connection.Prompt",
        }
        if i18n.language() == "zh":
            options["LabApp.custom_css"] = True
            options["ServerApp.tornado_settings"] = f"static_custom_path={_FONT}"
        yield options


def serve(
    launch: Launch,
    notebook: str | None,
    *,
    options: Options | None = None,
    view: Options | None = None,
    disabled: str | None = None,
) -> None:
    """Serve until interrupted, with further server options and settings for the notebook's view."""
    from jupyterlab.labapp import LabApp  # slow to import, and `course copy` does not need it

    with defaults(view, disabled) as usual:
        chosen = _options(launch, notebook) | usual | (options or {})
        server = LabApp.initialize_server(arguments(chosen))
        server.identity_provider.token_generated = True  # or the printed address has no token
        server.start()


def _options(launch: Launch, notebook: str | None) -> Options:
    # Options outrank Jupyter's configuration files, which another course may have left wide open.
    # They are passed within this process, so the token shows in no list of processes.
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_remote_access": False,
        "ServerApp.allow_origin": "",
        "ServerApp.disable_check_xsrf": False,
        "IdentityProvider.token": os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24),
        "ServerApp.root_dir": launch.folder,
        "ServerApp.allow_root": True,  # as in most containers
        "ServerApp.open_browser": launch.open_browser,
        "LabApp.open_browser": launch.open_browser,
        "LabApp.default_url": address(notebook),
    }
    if launch.port is not None:
        options["ServerApp.port"] = launch.port
    return options
