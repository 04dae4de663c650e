"""One student's server, as JupyterHub starts it. The hub chooses its address and checks logins."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from course_lib.cli import lab, lessons
from course_lib.i18n import _

_IDLE_SECONDS = 2 * 60 * 60


def serve(edition: list[Path], folder: Path) -> int:
    """Bring the student's lessons up to date, and serve them until the hub stops the server."""
    if "JUPYTERHUB_API_TOKEN" not in os.environ:
        raise ValueError(
            _("only JupyterHub can run this. On your own computer, use `course start`.")
        )
    from jupyterhub.singleuser import main

    try:
        print(*lessons.copy(edition, folder), sep="\n", flush=True)
    except OSError as error:  # a student whose quota is used up must be able to log in and clear it
        print(f"course: {error}", flush=True)
    first = edition[0].name if lab.is_new(folder) and (folder / edition[0].name).exists() else None
    with lab.defaults(disabled=lab.SLIDES_EXTENSION) as usual, TemporaryDirectory() as private:
        os.environ["JUPYTER_RUNTIME_DIR"] = private  # a socket's path must be short
        options = {
            "ServerApp.root_dir": folder if folder.is_dir() else Path.home(),
            "ServerApp.default_url": lab.address(first),
            "ServerApp.allow_root": True,  # as in most containers
            # On a port, a kernel's outputs could be read by any classmate.
            "KernelManager.transport": "ipc",
            "MappingKernelManager.cull_idle_timeout": _IDLE_SECONDS,
        }
        main(lab.arguments(usual | options))
    return 0
