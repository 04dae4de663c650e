"""A button that uploads a file in pieces.

Jupyter's server closes the connection on a message over 10 MB. ipywidgets' `FileUpload` sends a
file as one message, so a larger one is lost without a word.
"""

from collections.abc import Callable
from math import ceil
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from course_lib.datasets import reader
from course_lib.i18n import _
from course_lib.own_data.source import Progress

PIECE_BYTES = 4_000_000

_HERE = Path(__file__).parent


class Upload(anywidget.AnyWidget):
    """Calls `progress` from 0, then `done(name, content)` or `failed(why)`."""

    _esm = (_HERE / "upload.js").read_text(encoding="utf-8")
    _css = (_HERE / "panels.css").read_text(encoding="utf-8")  # ipywidgets cannot load a style

    label = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        progress: Progress,
        done: Callable[[str, bytearray], None],
        failed: Callable[[str], None],
    ) -> None:
        super().__init__(label=_("Upload a file…"))
        self._progress, self._done, self._failed = progress, done, failed
        self.cancel()
        self.on_msg(self._receive)

    def cancel(self) -> None:
        """Forget the file that is on its way."""
        self._file: dict[str, Any] = {}
        self._content = bytearray()

    def _receive(self, _widget: object, message: dict[str, Any], pieces: list[bytes]) -> None:
        if "size" in message:
            self._file, self._content = message, bytearray()
        elif message["id"] != self._file.get("id"):
            return
        file, content = self._file, self._content
        content += b"".join(pieces)
        if "error" in message:
            self._fail(_("The browser could not read the file: {error}").format(**message))
        elif file["size"] > reader.MAX_BYTES:
            why = _("The file has {size:,.0f} MB, and the limit is {limit:,.0f} MB.")
            self._fail(why.format(size=ceil(file["size"] / 1e6), limit=reader.MAX_BYTES / 1e6))
        elif len(content) < file["size"]:
            self._progress(len(content) / file["size"])
            self.send({"id": file["id"], "start": len(content), "end": len(content) + PIECE_BYTES})
        else:
            self.cancel()
            self._done(file["name"], content)

    def _fail(self, why: str) -> None:
        self.cancel()
        self._failed(why)
