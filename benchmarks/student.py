"""A student without a browser: it sends a Jupyter server the messages that JupyterLab would."""

import json
import random
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from time import perf_counter
from typing import Any
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

PATIENCE = 600  # seconds
MOST_FRAMES = 120  # that a browser keeps for one figure

Message = dict[str, Any]


async def call(url: str, token: str, method: str = "GET", body: object = None) -> Any:
    """One request to a REST API."""
    answer = await AsyncHTTPClient(max_clients=100).fetch(
        url,
        method=method,
        headers={"Authorization": f"token {token}"},
        body=json.dumps(body or {}) if method == "POST" else None,
        request_timeout=PATIENCE,
    )
    return json.loads(answer.body or "null")


class Student:
    """Runs cells and moves sliders in one kernel. `errors` collects whatever went wrong there."""

    def __init__(self, socket: WebSocketClientConnection, seed: int) -> None:
        self.socket, self.random, self.session = socket, random.Random(seed), uuid4().hex
        self.widgets: dict[str, dict[str, Any]] = {}
        self.errors: list[str] = []
        self.held: dict[str, deque[str]] = defaultdict(partial(deque, maxlen=MOST_FRAMES))

    async def run(self, code: str, cell: str = "") -> str:
        """Run a cell, and return what it printed."""
        content = {"code": code, "silent": False, "allow_stdin": False}
        answers = await self._ask("execute_request", content, {"cellId": cell or uuid4().hex})
        return "".join(answer["content"].get("text", "") for answer in answers)

    async def megabytes(self) -> float:
        """The memory that the kernel holds."""
        return int(await self.run("print(__import__('psutil').Process().memory_info().rss)")) / 1e6

    def sliders(self) -> list[str]:
        """The ids of the open sliders, with those that a handle sets."""
        return [
            key
            for key, state in self.widgets.items()
            if state["_model_name"].endswith("SliderModel")
        ]

    async def move(self, slider: str, anywhere: bool = False) -> float:
        """Move a slider a few steps, or anywhere, and return the seconds until it was answered."""
        state = self.widgets[slider]
        if "index" in state:
            name, places = "index", list[Any](range(len(state["_options_labels"])))
        else:
            steps = round((state["max"] - state["min"]) / state["step"])
            name, places = "value", [state["min"] + k * state["step"] for k in range(steps + 1)]
            places = [state["base"] ** place for place in places] if "base" in state else places
        others = sorted(places, key=lambda place: abs(place - state[name]))[1:]
        state[name] = self.random.choice(others if anywhere else others[:6])
        update = {"method": "update", "state": {name: state[name]}, "buffer_paths": []}
        start = perf_counter()
        await self._ask("comm_msg", {"comm_id": slider, "data": update})
        return perf_counter() - start

    async def look_ahead(self, slider: str) -> None:
        """Fetch the frames around a slider, as the browser does when a hand rests on it."""
        for screen, state in self.widgets.items():
            if f"IPY_MODEL_{slider}" in state.get("controls", []):
                return await self._fetch(screen, state["controls"].index(f"IPY_MODEL_{slider}"))

    async def _fetch(self, screen: str, along: int) -> None:
        batch: Message = {"more": True}
        while batch["more"]:
            request = {"id": uuid4().hex, "along": along, "held": list(self.held[screen])}
            data = {"method": "custom", "content": request}
            answers = await self._ask("comm_msg", {"comm_id": screen, "data": data})
            [batch] = (a["content"]["data"]["content"] for a in answers if "data" in a["content"])
            self.held[screen].extend(frame["name"] for frame in batch["frames"])

    async def _ask(self, kind: str, content: Message, metadata: object = None) -> list[Message]:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self.session}
        request = {
            "header": header | {"version": "5.3", "username": ""},
            "parent_header": {},
            "metadata": metadata or {},
            "content": content,
            "channel": "shell",
        }
        await self.socket.write_message(json.dumps(request))
        answers: list[Message] = []
        while not answers or answers[-1]["content"].get("execution_state") != "idle":
            if (text := await self.socket.read_message()) is None:
                raise ConnectionError("the server closed the kernel's connection")
            self._note(answer := json.loads(text))
            if answer["parent_header"].get("msg_id") == header["msg_id"]:
                answers.append(answer)
        return answers

    def _note(self, message: Message) -> None:
        kind, content = message["header"]["msg_type"], message["content"]
        state = content.get("data", {}).get("state", {}) if kind.startswith("comm_") else {}
        if kind == "comm_open":
            self.widgets[content["comm_id"]] = state
        elif kind == "comm_msg":
            self.widgets[content["comm_id"]].update(state)
        elif kind == "comm_close":
            del self.widgets[content["comm_id"]]
        if kind == "error" or content.get("name") == "stderr" or state.get("error"):
            self.errors.append(content.get("evalue") or content.get("text") or state["error"])


@asynccontextmanager
async def seated(url: str, token: str, seed: int = 0) -> AsyncIterator[Student]:
    """A student with a new kernel on the server at this address."""
    kernel = f"{url}api/kernels/{(await call(f'{url}api/kernels', token, 'POST'))['id']}"
    address = f"{kernel.replace('http', 'ws', 1)}/channels"
    headers = {"Authorization": f"token {token}"}
    socket = await websocket_connect(
        HTTPRequest(address, headers=headers, request_timeout=PATIENCE)
    )
    try:
        yield Student(socket, seed)
    finally:
        socket.close()
        await call(kernel, token, "DELETE")
