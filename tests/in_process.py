"""The guests' routes behind their gate, called without a socket or a second process."""

import asyncio
import re
import threading
from functools import partial
from types import SimpleNamespace

import guest
from rulespec.editor.server.gate import Gate
from rulespec.editor.server.guests.routes import guest_app
from rulespec.editor.site import Site
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from support import SHIPPED_ONLY, match_of

from rulespec.content.models import COLORS
from rulespec.tables import rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.store import Store
from rulespec.tables.table import lay_table

_KEY = "the-owners-key"


class Editor:
    link = f"http://localhost/?key={_KEY}"

    def __init__(self, workspace):
        self.workspace, self.store = workspace, Store(workspace)
        self.restart()

    def restart(self):
        self.site, pages = Site(self.workspace, "http://localhost", _KEY), PlainTextResponse("")
        self.app = Gate(pages, self.site, guest_app(self.site), pages, [])

    async def answer(self, method, address, body, headers):
        path, _mark, query = address.partition("?")
        scope = {
            "type": "http",
            "asgi": {"spec_version": "2.4"},
            "method": method,
            "path": path,
            "query_string": query.encode(),
            "headers": Headers({"Host": "localhost"} | headers).raw,
        }
        sent = asyncio.Queue()

        async def receive():
            return {"type": "http.request", "body": (body or "").encode()}

        await self.app(scope, receive, sent.put)
        start, *parts = (sent.get_nowait() for _message in range(sent.qsize()))
        return SimpleNamespace(
            status=start["status"],
            getheader=Headers(raw=start["headers"]).get,
            text=b"".join(part["body"] for part in parts).decode(errors="replace"),
        )


class Guest(guest.Guest):
    def exchange(self, method, path, body, headers):
        return asyncio.run(self.editor.answer(method, path, body, headers))

    def about(self, form):
        """What a form on the page would say that it is about, or None if there is no such form."""
        found = re.search(rf'data-form="{form}"[^>]* data-about="([^"]*)"', self.view["html"])
        return found and found[1]


class Clock:
    """Stands in for the rooms' timers, so that a bot moves when the test says."""

    def __init__(self, monkeypatch):
        self.due = []
        monkeypatch.setattr(
            rooms, "threading", SimpleNamespace(RLock=threading.RLock, Timer=self._timer)
        )

    def _timer(self, _seconds, action, arguments):
        return SimpleNamespace(start=lambda: self.due.append(partial(action, *arguments)))

    def tick(self):
        due, self.due = self.due, []
        for action in due:
            action()


def small_table(rules="", *, hand=2, seats=(PERSON, PERSON), **layer):
    """Quick to play and to store. Under `protect`, every match is tied."""
    cards = [
        {"id": f"card-{letter}", "name": f"Beast {letter}", "values": [n, 9 - n, n, 9 - n]}
        for n, letter in enumerate("abcdefgh", 1)
    ]
    playoff = {"board": {"area": "A1:B2"}, "hands": {2: 1}}
    layer = {"hands": {len(seats): hand}, "rules": rules, "playoff": playoff} | layer
    keys = {"deck": {"id": "small", "cards": cards}, "with": [layer], "seed": 1}
    return lay_table(SHIPPED_ONLY, match_of(players=COLORS[: len(seats)], **keys), seats)
