"""Open JupyterLab on a folder: on loopback, behind a token, asking nothing of the network."""

import json
import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from course_lib import i18n

SLIDES_EXTENSION = "jupyterlab-slideshow"
_NOTEBOOK = "@jupyterlab/notebook-extension:tracker"

_TRANSLATION = "@jupyterlab/translation-extension:plugin"

_SETTINGS: dict[str, dict[str, Any]] = {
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
    # After the first time, JupyterLab reopens what was open.
    is_new = not (launch.folder / ".ipynb_checkpoints").exists()
    # The extension remembers slide mode, so it is left to `course present`.
    serve(launch, first_lesson if is_new else None, disabled=SLIDES_EXTENSION)


def serve(
    launch: Launch,
    notebook: str | None,
    *,
    options: Mapping[str, Any] | None = None,
    view: dict[str, Any] | None = None,
    disabled: str | None = None,
) -> None:
    """Serve until interrupted, with further server options and settings for the notebook's view."""
    from jupyterlab.labapp import LabApp  # slow to import, and `course copy` does not need it

    with TemporaryDirectory() as defaults:
        page = {"disabledExtensions": {disabled: True} if disabled else {}}
        Path(defaults, "page_config.json").write_text(json.dumps(page))
        overrides = _SETTINGS | {_NOTEBOOK: _SETTINGS[_NOTEBOOK] | (view or {})}
        overrides[_TRANSLATION] = {"locale": i18n.LOCALES[i18n.language()]}
        Path(defaults, "overrides.json").write_text(json.dumps(overrides))
        chosen = {**_options(launch, notebook), "LabApp.app_settings_dir": defaults}
        chosen.update(options or {})
        server = LabApp.initialize_server([f"--{name}={value}" for name, value in chosen.items()])
        server.identity_provider.token_generated = True  # or the printed address has no token
        server.start()


def _options(launch: Launch, notebook: str | None) -> dict[str, Any]:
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
        "LabApp.extension_manager": "readonly",
    }
    if launch.port is not None:
        options["ServerApp.port"] = launch.port
    if notebook is not None:
        options["LabApp.default_url"] = f"/lab/tree/{quote(notebook)}"
    return options
