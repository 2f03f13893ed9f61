"""The editor on other people's computers."""

import http.client
import signal
import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest
from guest import Guest
from rulespec.editor.server.gate import Gate
from rulespec.editor.server.network import network_addresses
from rulespec.editor.site import Site
from running_editor import RunningEditor
from starlette.requests import HTTPConnection
from support import SHIPPED_ONLY, match_of, write

from rulespec.tables.rooms import Rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table


def test_a_users_own_streamlit_settings_do_not_move_our_link(tmp_path, monkeypatch):
    write(tmp_path, ".streamlit/config.toml", '[server]\nbaseUrlPath = "mine"\n')
    monkeypatch.setenv("HOME", str(tmp_path))
    editor = RunningEditor(tmp_path)
    try:
        assert [
            Guest(editor, "").request("GET", path).status for path in ("/", "/_stcore/health")
        ] == [200, 200]
    finally:
        editor.kill()


def test_ctrl_c_answers_a_waiting_guest_instead_of_waiting_for_them(tmp_path):
    room = Rooms(tmp_path).open_to_guests(lay_table(SHIPPED_ONLY, match_of(), [PERSON] * 2))
    editor = RunningEditor(tmp_path)
    try:
        waiting = http.client.HTTPConnection("127.0.0.1", editor.port, timeout=60)
        waiting.request("GET", f"/t/{room.id}/view?after={room.version}")
        Guest(editor, room.id).look()
        editor.process.send_signal(signal.SIGINT)
        assert waiting.getresponse().status == 503
        assert editor.process.wait(60) == 0 and "Traceback" not in editor.errors
    finally:
        editor.kill()


def test_the_default_routes_address_comes_before_a_virtual_machines(monkeypatch):
    adapters = [
        SimpleNamespace(ips=[SimpleNamespace(ip=ip)])
        for ip in ("127.0.0.1", "192.168.56.1", "10.0.0.7")
    ]
    probe = MagicMock()
    probe.return_value.__enter__.return_value.getsockname.return_value = ("10.0.0.7", 1)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", probe)
    assert network_addresses() == ["10.0.0.7", "192.168.56.1"]


@pytest.mark.parametrize(
    ("host", "is_secure"), [("game.example:8443", True), ("localhost:8501", False)]
)
def test_the_owners_cookie_is_secure_behind_https(tmp_path, host, is_secure):
    gate = Gate(
        None, Site(tmp_path, "https://game.example:8443", "key"), None, None, ["game.example"]
    )
    scope = {
        "type": "http",
        "path": "/",
        "query_string": b"key=key",
        "headers": [(b"host", host.encode())],
    }
    assert ("Secure" in gate._answer(HTTPConnection(scope)).headers["set-cookie"]) == is_secure
