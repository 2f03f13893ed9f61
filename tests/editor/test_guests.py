"""The editor's own server, spoken to as a guest's browser would."""

import psutil
import pytest
from guest import Guest
from rulespec.editor.server.gate import Gate
from rulespec.editor.site import Site
from running_editor import RunningEditor
from starlette.requests import HTTPConnection
from support import SHIPPED_ONLY, match_of

from rulespec.engine.match import setup_of
from rulespec.tables.rooms import Rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.store import Store
from rulespec.tables.table import lay_table

TABLES = 6


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    workspace = tmp_path_factory.mktemp("workspace")
    rooms = Rooms(workspace)
    invitations = [
        rooms.open_to_guests(lay_table(SHIPPED_ONLY, match_of(seed=1), [PERSON] * 2)).id
        for _table in range(TABLES)
    ]
    tying = match_of(**{"with": [{"hands": {2: 1}, "rules": "protect"}]})
    always_tied = rooms.open_to_guests(lay_table(SHIPPED_ONLY, tying, [PERSON] * 2)).id
    editor = RunningEditor(workspace, "--share", "--host", "127.0.0.1")
    editor.always_tied = always_tied
    editor.invitations = invitations
    yield editor
    editor.kill()
    assert "Traceback" not in editor.errors


@pytest.fixture
def table(editor):
    """Blue, Red, someone watching and the owner, at a table that has just begun."""
    invitation = editor.invitations.pop()
    people = blue, red, _watcher, owner = [Guest(editor, invitation) for _person in range(4)]
    owner.become_owner()
    for guest, name in zip(people, ("blue", "red", "watcher", "owner"), strict=True):
        guest.send(do="join", name=name)
    for guest, color in ((blue, "blue"), (red, "red")):
        guest.send(do="sit", color=color)
    owner.send(do="start", bot="greedy")
    return people


def stored(editor, guest):
    return Store(editor.workspace).room(guest.invitation).table.match


def test_a_guests_traffic_holds_no_other_hand_and_no_seed(editor, table):
    blue, red, watcher, _owner = table
    for guest in (blue, red) * 3:
        move = stored(editor, guest).legal_moves[0]
        guest.look()
        guest.send(do="select", card=move.subject)
        guest.send(do="move", move=str(move))
        watcher.look()
    match = stored(editor, blue)
    assert len(match.moves) == 6
    for card in match.hands["blue"]:
        red.send(do="select", card=card.id)
    for guest, hidden in ((blue, ["red"]), (red, ["blue"]), (watcher, ["blue", "red"])):
        secrets = [f"{card.name}:" for color in hidden for card in match.hands[color]] + [
            f'"{card.id}\\"' for color in hidden for card in match.hands[color]
        ]
        assert not [
            secret for secret in [*secrets, str(setup_of(match).seed)] if secret in guest.traffic
        ]
    assert all(
        f"{card.name}:" in blue.traffic and f'"{card.id}\\"' in blue.traffic
        for card in match.hands["blue"]
    )


def test_a_stale_repeated_or_out_of_turn_move_changes_nothing(editor, table):
    blue, red, watcher, owner = table
    move, at = str(stored(editor, blue).legal_moves[0]), blue.look()["at"]
    for other in (red, watcher):
        assert other.send(do="move", move=move, at=at)["wasRefused"]
    for _repeat in range(2):
        blue.send(do="move", move=move, at=at)
    red.send(do="move", move=str(stored(editor, red).legal_moves[0]), at=at)
    assert blue.send(do="undo")["wasRefused"]
    assert [str(made) for made in stored(editor, blue).moves] == [move]
    owner.look()
    owner.send(do="undo")
    assert stored(editor, blue).moves == ()


def test_an_invitation_is_not_a_seat_until_the_owner_frees_one(editor, table):
    blue, _red, watcher, owner = table
    assert watcher.send(do="sit", color="blue")["wasRefused"]
    assert watcher.send(do="seat", color="blue", seat=PERSON)["wasRefused"]
    owner.send(do="seat", color="blue", seat=PERSON)
    assert "data-hand" in watcher.send(do="sit", color="blue")["html"]
    assert "data-hand" not in blue.look()["html"]


def test_a_bot_fills_a_seat_and_a_tie_leads_to_a_playoff_and_a_note(editor):
    person = Guest(editor, editor.always_tied)
    person.become_owner()
    person.send(do="join", name="One")
    person.send(do="sit", color="blue")
    person.send(do="start", bot="greedy")
    person.send(do="move", move=str(stored(editor, person).legal_moves[0]))
    while "Share the win" not in person.view["html"]:
        person.look(after=person.view["version"])
    person.send(do="settle", way="playoff")
    assert person.view["html"].count("data-cell=") == 9
    assert person.send(do="rate", text=" ")["wasRefused"]
    person.send(do="rate", text="Dull")
    person.send(do="rate", text="", rating="2")
    person.send(do="rate", text="And short")
    (playtest,) = Store(editor.workspace).playtests()
    assert [(note.rating, note.text) for note in playtest.notes] == [(2, "Dull\nAnd short")]
    assert [(seat.name, seat.win_share) for seat in playtest.seats] == [("One", 0.5), (None, 0.5)]


def test_names_and_talk_have_limits(editor, table):
    blue = table[0]
    assert (
        "The limit is 40" in Guest(editor, blue.invitation).send(do="join", name="x" * 41)["html"]
    )
    assert "The limit is 500" in blue.send(do="say", text="x" * 501)["html"]
    refused = [blue.send(do="say", text="hello")["wasRefused"] for _remark in range(31)]
    assert (refused[0], refused[-1]) == (False, True)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/destinies",
        "/?key=wrong",
        "/_stcore/stream",
        "/_stcore/upload_file/a/b",
        "/media/x",
        "/channel/x",
        "/static/x",
        "/t/../destinies",
        "/t/assets/../../",
    ],
)
def test_a_guest_opens_no_editor_page(editor, path):
    assert Guest(editor, editor.invitations[0]).request("GET", path).status in (403, 404)


def test_the_owners_link_opens_the_editor_but_not_under_another_name(editor):
    owner = Guest(editor, "")
    owner.become_owner()
    assert owner.request("GET", "/").status == 200
    assert owner.request("GET", "/", Host="other.example").status == 400


def test_without_sharing_the_editor_listens_on_loopback_only(tmp_path):
    editor = RunningEditor(tmp_path)
    try:
        listening = [
            c.laddr.ip
            for c in psutil.Process(editor.process.pid).net_connections()
            if c.status == "LISTEN"
        ]
        visitor = Guest(editor, "")
        statuses = [
            visitor.request("GET", "/", Host=host).status
            for host in ("localhost", "other.example", "192.168.0.9")
        ]
    finally:
        editor.kill()
    assert (listening, statuses) == (["127.0.0.1"], [200, 400, 400])


def test_another_site_is_turned_away_before_streamlit_sees_it(tmp_path):
    gate = Gate("streamlit", Site(tmp_path, ""), "guests", "channel", [])

    def answer(origin):
        headers = [(b"host", b"localhost:8501"), (b"origin", origin)]
        return gate._answer(
            HTTPConnection({"type": "http", "path": "/", "query_string": b"", "headers": headers})
        )

    assert answer(b"http://localhost:8501") == "streamlit"
    assert answer(b"http://other.example").status_code == 403
