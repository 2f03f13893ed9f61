"""Guests come through a proxy with HTTPS, and the editor does not."""

from contextlib import closing

import guest
import pytest
from https_proxy import HttpsProxy
from in_process import small_table
from rulespec.editor.server.gate import Gate
from rulespec.editor.server.guest_listener import (
    set_public_address,
    start_sharing,
    stop_sharing,
    tunnel_command,
    waiting_guests,
)
from rulespec.editor.site import Site
from starlette.requests import HTTPConnection
from support import mistakes_of, write


class FarGuest(guest.Guest):
    def exchange(self, method, path, body, headers):
        with closing(self.editor.connection()) as connection:
            connection.request(method, path, body, {"Origin": self.editor.address} | headers)
            self.response = connection.getresponse()
            self.response.text = self.response.read().decode()
        return self.response


@pytest.fixture
def started(tmp_path, monkeypatch):
    """Each call is the editor started again on one workspace."""
    monkeypatch.setenv("RULESPEC_GUEST_HOST", "127.0.0.1")
    sites = []

    def start():
        if sites:
            sites[-1].sharing.stop()
        sites.append(Site(tmp_path, "http://127.0.0.1:8501"))
        return sites[-1]

    yield start
    stop_sharing(sites[-1])


@pytest.mark.parametrize("keeps_host", [True, False])
def test_a_guest_plays_through_the_proxy_before_and_after_a_restart(started, keeps_host):
    site = started()
    room, command = site.rooms.open_to_guests(small_table()), tunnel_command(site)
    with HttpsProxy(int(command.rpartition(":")[2]), keeps_host=keeps_host) as proxy:
        set_public_address(site, f" {proxy.address.upper()}/ ")
        start_sharing(site)
        assert site.invitation_links(room.id)[0] == f"{proxy.address}/t/{room.id}"
        ana = FarGuest(proxy, room.id)
        ana.send(do="join", name="Ana")
        assert "Secure" in ana.response.getheader("Set-Cookie")
        ana.send(do="sit", color="blue")
        assert ana.send(do="start", bot="greedy")["wasRefused"]
        for path in ("/", "/cards", "/_stcore/health", "/channel/x", "/t/../cards"):
            assert ana.request("GET", path).status in (403, 404)
        assert ana.request("GET", f"/t/{room.id}", Origin="https://other.example").status == 403
        site.rooms.change(room.id, lambda now: now.started("person"))

        site = started()
        assert waiting_guests(site) == ["Ana"]
        assert ana.request("GET", f"/t/{room.id}").status == 502
        start_sharing(site)
        assert (waiting_guests(site), tunnel_command(site)) == ([], command)
        ana.look()
        move = site.rooms.room(room.id).table.match.legal_moves[0]
        ana.send(do="move", move=str(move))
        assert site.rooms.room(room.id).table.match.moves == (move,)


@pytest.mark.parametrize(
    ("headers", "is_let_in"),
    [
        ({"host": "127.0.0.1:8501"}, True),
        ({"host": "play.example"}, False),
        ({"host": "127.0.0.1:8501", "x-forwarded-for": "127.0.0.1"}, False),
        ({"host": "127.0.0.1:8501", "origin": "https://play.example"}, False),
    ],
)
def test_a_tunnel_aimed_at_the_editor_by_mistake_does_not_open_it(started, headers, is_let_in):
    site, editor = started(), object()
    set_public_address(site, "play.example")
    raw = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "path": "/", "query_string": b"", "headers": raw}
    assert (
        Gate(editor, site, None, None, [])._answer(HTTPConnection(scope)) is editor
    ) == is_let_in


def test_no_one_waits_once_the_owner_has_stopped_sharing(started):
    site = started()
    room = site.rooms.open_to_guests(small_table())
    start_sharing(site)
    site = started()
    assert waiting_guests(site) == []
    site.rooms.change(room.id, lambda now: now.joined("token", "Ana"))
    assert waiting_guests(site) == ["Ana"]
    stop_sharing(site)
    assert waiting_guests(started()) == []


@pytest.mark.parametrize("typed", ["https://a.example/t/x", "a b", "ftp://a.example", "a:99999"])
def test_a_bad_address_is_refused_and_the_old_one_kept(started, typed):
    set_public_address(started(), "play.example:443")
    assert typed in mistakes_of(set_public_address, started(), typed)[0].message
    start_sharing(site := started())
    assert site.invitation_links("x")[0] == "https://play.example/t/x"


def test_a_damaged_memory_of_sharing_is_passed_over(started, tmp_path):
    write(tmp_path, ".rulespec/sharing.json", '{"port": 1e99')
    start_sharing(site := started())
    assert site.invitation_links("x") == [f"http://127.0.0.1:{site.sharing.port}/t/x"]
