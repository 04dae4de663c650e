"""The course for a class on one Linux machine. See docs/hub.md."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821

# Students reach it through your HTTPS proxy, because they log in with their system passwords.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.Authenticator.allowed_users = set(Path("students.txt").read_text(encoding="utf-8-sig").split())
c.Authenticator.allow_existing_users = False  # so that a name taken off the list loses its access

c.Spawner.cmd = [sys.executable, "-m", "course_lib.cli", "hub", "~/course", "--lang", "en"]
c.Spawner.http_timeout = 120  # a whole class logs in at once
c.Spawner.environment = {"OMP_NUM_THREADS": "1"}  # or every kernel would claim every core
