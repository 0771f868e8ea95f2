"""The base of the local servers that play Telegram and Slack."""

import asyncio
import threading
import time

from aiohttp import web

PATIENCE = 40


def eventually(found, what, patience=PATIENCE):
    """What `found` returns, once that is something."""
    deadline = time.monotonic() + patience
    while not (result := found()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return result


def length(text):
    return len(text.encode("utf-16-le")) // 2


class RefusalError(Exception):
    """A call that breaks one of the service's documented rules."""


def require(condition, description):
    if not condition:
        raise RefusalError(description)


class StandIn:
    """Serves on loopback from a thread of its own, and fails the tests if it refused any call."""

    def __init__(self):
        self.sent = []
        self.refused = []
        self.files = {}
        self._read = {}

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        app = web.Application(client_max_size=50_000_000)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._runner.setup())
        self.run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    def __exit__(self, *_):
        self.run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert self.refused == []

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def sent_to(self, chat):
        return [message for message in self.sent if message["to"] == chat]

    def next_in(self, chat):
        """The bot's oldest message in that chat which the test has not read yet."""
        read = self._read.get(chat, 0)
        message = eventually(lambda: self.sent_to(chat)[read:], f"a message; {self.refused=}")[0]
        self._read[chat] = read + 1
        return message
