"""The link between a page and its kernel, without the pause that TCP puts between small writes."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class Prompt(ZMQChannelsWebsocketConnection):
    """A frame follows a short "busy" message, and could wait 40 ms for its acknowledgement."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
