"""Open JupyterLab on a folder: on loopback, behind a token, asking nothing of the network."""

import os
import secrets
from pathlib import Path
from urllib.parse import quote


def start(folder: Path, first_lesson: str, port: int | None, open_browser: bool) -> None:
    """Serve until interrupted."""
    from jupyterlab.labapp import LabApp  # slow to import, and `course copy` does not need it

    # Options outrank Jupyter's configuration files, which another course may have left wide open.
    # They are passed within this process, so the token shows in no list of processes.
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_remote_access": False,
        "ServerApp.allow_origin": "",
        "ServerApp.disable_check_xsrf": False,
        "IdentityProvider.token": os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24),
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,  # as in most containers
        "ServerApp.open_browser": open_browser,
        "LabApp.open_browser": open_browser,
        "LabApp.app_settings_dir": Path(__file__).parent / "settings",
        "LabApp.extension_manager": "readonly",
    }
    if port is not None:
        options["ServerApp.port"] = port
    if not (folder / ".ipynb_checkpoints").exists():  # later, JupyterLab reopens what was open
        options["LabApp.default_url"] = f"/lab/tree/{quote(first_lesson)}"
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in options.items()])
    server.identity_provider.token_generated = True  # or the address is printed without its token
    server.start()
