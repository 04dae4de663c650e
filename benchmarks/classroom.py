"""A class on a real JupyterHub, on loopback: all log in, run a chapter, and move its sliders.

python -m benchmarks.classroom [STUDENTS]

The hub has the course's configuration, but for its ports and its accounts: each student is a
temporary folder, reached with a token. It needs `configurable-http-proxy` on PATH.
"""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import psutil
from tornado.httpclient import HTTPClientError

from benchmarks.student import Student, call, seated
from course_lib.cli import lessons
from tools import ROOT

CHAPTERS = [path.name for path in lessons.bundled("en") if path.stem[:2].isdecimal()][1:]
SECONDS, MOST_MB = 30, 250
RATES = (1, 3, 10)  # moves a second by every student: reading, exploring, dragging without a pause
MOVES_IN_A_ROW = 10  # of one slider
REST_SECONDS = 0.1  # between a browser's requests for frames ahead

_ON_LOOPBACK = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.JupyterHub.services = [{{"name": "benchmark", "api_token": {token!r}}}]
c.JupyterHub.load_roles = [
    {{"name": "benchmark", "services": ["benchmark"], "scopes": ["servers", "access:servers"]}}
]
"""


@contextmanager
def hub(names: list[str], token: str) -> Iterator[tuple[str, psutil.Process]]:
    """A running hub's address and process."""
    with TemporaryDirectory() as folder:
        ports = [_free_port() for _use in range(3)]
        config = (ROOT / "hub" / "jupyterhub_config.py").read_text(encoding="utf-8")
        config += _ON_LOOPBACK.format(ports=ports, homes=f"{folder}/{{username}}", token=token)
        Path(folder, "jupyterhub_config.py").write_text(config, encoding="utf-8")
        Path(folder, "students.txt").write_text("\n".join(names), encoding="utf-8")
        (ROOT / "build").mkdir(exist_ok=True)
        with (ROOT / "build" / "hub.log").open("wb") as log:
            command = [sys.executable, "-m", "jupyterhub"]
            process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        try:
            yield f"http://127.0.0.1:{ports[0]}/", psutil.Process(process.pid)
        finally:
            process.terminate()
            process.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


async def until(url: str, token: str, key: str) -> None:
    """Wait until the answer at this address has a value for the key."""
    for _second in range(300):
        with suppress(ConnectionError, HTTPClientError):
            if (await call(url, token))[key]:
                return
        await asyncio.sleep(1)
    raise RuntimeError(f"{url} is not ready: see build/hub.log")


async def log_in(url: str, token: str, name: str) -> str:
    """Start a student's server, and return its address."""
    await call(f"{url}hub/api/users/{name}/server", token, "POST")
    await until(f"{url}user/{name}/api/status", token, "started")
    return f"{url}user/{name}/"


async def run_all(student: Student, url: str, token: str, chapter: str) -> None:
    """Run the student's own copy of a chapter."""
    for cell in (await call(f"{url}api/contents/{chapter}", token))["content"]["cells"]:
        if cell["cell_type"] == "code":
            await student.run(cell["source"], cell["id"])


async def explore(student: Student, rate: float) -> list[float]:
    """Move sliders at random moments, one move at a time as a browser does; return the waits."""
    waits, end, due = list[float](), perf_counter() + SECONDS, perf_counter()
    fetched = 0.0
    while (due := due + student.random.expovariate(rate)) < end and perf_counter() < end:
        await asyncio.sleep(due - perf_counter())
        if len(waits) % MOVES_IN_A_ROW == 0:
            slider = student.random.choice(student.sliders())
        if perf_counter() - fetched > REST_SECONDS:
            await student.look_ahead(slider)
            fetched = perf_counter()
        waits.append(await student.move(slider))
    return waits


def processor_seconds(root: psutil.Process) -> float:
    """The time used so far by the hub, its proxy, the servers and the kernels."""
    return float(sum(sum(each.cpu_times()[:2]) for each in [root, *root.children(recursive=True)]))


async def main(count: int) -> int:
    """Print the findings, and fail on any error or an oversized kernel."""
    names, token = [f"student{k}" for k in range(count)], secrets.token_hex(24)
    with hub(names, token) as (url, process):
        await until(f"{url}hub/api/", token, "version")
        start = perf_counter()
        servers = await asyncio.gather(*(log_in(url, token, name) for name in names))
        print(f"{count} first logins at once: {perf_counter() - start:.0f} s")
        async with AsyncExitStack() as seats:
            start = perf_counter()
            students = await asyncio.gather(
                *(seats.enter_async_context(seated(at, token, k)) for k, at in enumerate(servers))
            )
            chapters = [CHAPTERS[k % len(CHAPTERS)] for k in range(count)]
            await asyncio.gather(*map(run_all, students, servers, [token] * count, chapters))
            print(f"{count} kernels started, and Run All in each: {perf_counter() - start:.0f} s\n")
            print(
                "| Moves a second, each | Made in all | Median (ms) | 95% (ms) | Core ms a move |"
            )
            print("|--:|--:|--:|--:|--:|")
            for rate in RATES:
                before = processor_seconds(process)
                waits = np.concatenate(await asyncio.gather(*(explore(s, rate) for s in students)))
                cost = 1000 * (processor_seconds(process) - before) / len(waits)
                median, late = 1000 * np.percentile(waits, [50, 95])
                made = len(waits) / SECONDS
                print(f"| {rate} | {made:.0f} | {median:.0f} | {late:.0f} | {cost:.1f} |")
            sizes = [await student.megabytes() for student in students]
            whole = sum(each.memory_info().rss for each in process.children(recursive=True)) / 1e6
    errors = [error for student in students for error in student.errors]
    print(f"\nKernels: {min(sizes):.0f} to {max(sizes):.0f} MB")
    print(f"A kernel with its server: {whole / count:.0f} MB")
    print(f"Cores: {os.cpu_count()}. Errors: {len(errors)}", *errors[:5], sep="\n")
    return int(bool(errors) or max(sizes) >= MOST_MB)


if __name__ == "__main__":
    if not shutil.which("configurable-http-proxy"):
        sys.exit("The hub needs its proxy on PATH: npm install -g configurable-http-proxy")
    sys.exit(asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 30)))
