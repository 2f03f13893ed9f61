"""A shared table and its notes, used through the guests' routes in any order."""

import json
import tempfile
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings, strategies
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from in_process import Clock, Editor, Guest, small_table

from rulespec.engine.match import setup_of
from rulespec.tables import room, rooms
from rulespec.tables.seats import PERSON

OWNER, *_ = NAMES = ("Ana", "Bia", "Caio")
names = strategies.sampled_from(NAMES)
colors = strategies.sampled_from(["blue", "red"])
picks = strategies.integers(0, 3)


def is_open(machine):
    return not machine.room.is_ended


def is_on(machine):
    return is_open(machine) and not machine.match.finished


def is_over(machine):
    return is_open(machine) and machine.match.finished


def moves_of(match):
    return tuple(map(str, match.moves))


class Playing(RuleBasedStateMachine):
    def __init__(self, monkeypatch):
        super().__init__()
        self.temporary, self.clock = tempfile.TemporaryDirectory(), Clock(monkeypatch)
        seeds = count(2**52)
        for module in (room, rooms):
            monkeypatch.setattr(module, "secret_seed", seeds.__next__)
        self.editor, self.numbers = Editor(Path(self.temporary.name)), count()
        self.browsers, self.checked = {}, None
        self.courses = {}  # the moves of each match, as it last stood
        self.movers = {}  # who made each of them
        self.begun_marks, self.begun_ratings = {}, {}
        self.marks, self.notes = set(), {}

    def teardown(self):
        self.temporary.cleanup()

    @property
    def room(self):
        return self.editor.site.rooms.last_seen(self.invitation)

    @property
    def match(self):
        return self.room.table.match

    def color_of(self, name):
        return next(guest.color for guest in self.room.guests if guest.name == name)

    def send(self, name, /, **message):
        """From a page that is up to date. Tells whether it was accepted."""
        view = self.browsers[name].send(at=self.room.table.version, **message)
        self.check_secrets(name)
        return not view["wasRefused"]

    def check_secrets(self, name):
        seen, color = json.dumps(self.browsers[name].view), self.color_of(name)
        secrets = [str(setup_of(self.match).seed), *(guest.token for guest in self.room.guests)]
        for holder, hand in self.match.hands.items():
            if holder != color or not self.room.is_started:
                secrets += [word for card in hand for word in (card.id, card.name)]
        assert not [secret for secret in secrets if secret in seen]

    def join(self, name):
        self.browsers[name] = Guest(self.editor, self.invitation)
        if name == OWNER:
            self.browsers[name].become_owner()
        assert not self.browsers[name].send(do="join", name=name)["wasRefused"]

    def note_move(self, name):
        movers = self.movers.setdefault(self.room.match_id, [])
        movers[len(self.match.moves) - 1 :] = [name]

    def note_course(self):
        self.courses[self.room.match_id] = moves_of(self.match)
        del self.movers.setdefault(self.room.match_id, [])[len(self.match.moves) :]

    @initialize(
        rules=strategies.sampled_from(["protect", ""]),
        has_bot=strategies.booleans(),
        turns=strategies.sampled_from([1, 4, 2]),
    )
    def invite_and_begin(self, rules, has_bot, turns):
        self.invitation = self.editor.site.rooms.open_to_guests(small_table(rules)).id
        for name in NAMES:
            self.join(name)
        assert self.send("Bia", do="sit", color="blue")
        assert has_bot or self.send("Caio", do="sit", color="red")
        assert self.send(OWNER, do="start", bot="greedy")
        self.play(turns, 0)

    @precondition(is_on)
    @rule(turns=strategies.sampled_from([4, 1, 2]), pick=picks)
    def play(self, turns, pick):
        for _turn in range(turns):
            match, seated = self.match, self.room.seated(self.match.to_move or "")
            if match.finished or not (seated or self.room.table.bot_to_move):
                return
            if seated:
                moves = sorted(match.legal_moves, key=lambda move: move.cell)
                move = str(moves[pick % len(moves)])
                assert self.send(seated.name, do="move", move=move)
            else:
                self.clock.tick()
            assert self.match.moves[:-1] == match.moves != self.match.moves
            self.note_move(seated and seated.name)

    @precondition(is_open)
    @rule(name=names, plays_another_card=strategies.sampled_from([True, True, False]))
    def undo_while_someone_writes_a_mark(self, name, plays_another_card):
        before, match_id = self.match, self.room.match_id
        self.look_back_and_begin_a_mark(name, back=0, at_once=False)
        assert self.send(OWNER, do="undo")
        if before.finished:
            assert self.match is before
        elif plays_another_card and match_id == self.room.match_id and self.match is not before:
            undone = before.moves[len(self.match.moves)]
            others = [m for m in self.match.legal_moves if m.cell == undone.cell and m != undone]
            if others and (seated := self.room.seated(self.match.to_move)):
                assert self.send(seated.name, do="move", move=str(others[0]))
                self.note_move(seated.name)
        self.note_course()
        self.send_mark(name)

    @precondition(is_over)
    @rule(name=names, way=strategies.sampled_from(["playoff", "rematch", "share"]))
    def play_again(self, name, way):
        before, may = self.room, bool(self.color_of(name)) or name == OWNER
        message = {"do": "settle", "way": way} if before.table.is_tie_open else {"do": "deal"}
        assert self.send(name, **message) == may
        is_new = may and message.get("way") != "share"
        assert (self.room.match_id not in self.courses) == is_new == (not self.match.moves)

    @precondition(is_open)
    @rule(color=colors, taker=strategies.sampled_from([*NAMES, "greedy"]))
    def hand_over_a_seat(self, color, taker):
        assert self.send(OWNER, do="seat", color=color, seat=PERSON if taker in NAMES else taker)
        if taker in NAMES:
            is_watching = self.color_of(taker) is None
            assert self.send(taker, do="sit", color=color) == is_watching

    @precondition(is_open)
    @rule(name=strategies.sampled_from(NAMES[1:]))
    def come_back_in_another_browser(self, name):
        color = self.color_of(name)
        assert self.send(OWNER, do="let back", name=name, may=True)
        self.join(name)
        assert self.color_of(name) == color
        for about, _name in [key for key in self.notes if key[1] == name]:
            self.begun_ratings[name] = about, 3
            self.send_the_ratings()

    @precondition(is_open)
    @rule(name=names, back=picks, at_once=strategies.booleans())
    def look_back_and_begin_a_mark(self, name, back, at_once):
        moves = moves_of(self.match)
        moment = max(0, len(moves) - back)
        self.send(name, do="step", to=[moment, 0] if back else None)
        about = self.browsers[name].about("mark")
        self.begun_marks[name] = about, self.room.match_id, moves[:moment]
        if at_once:
            self.send_mark(name)

    @precondition(lambda self: self.begun_marks)
    @rule()
    def send_the_marks(self):
        for name in list(self.begun_marks):
            self.send_mark(name)

    def send_mark(self, name):
        (about, match_id, moves), text = self.begun_marks.pop(name), f"Mark {next(self.numbers)}"
        still_stands = self.courses[match_id][: len(moves)] == moves
        assert self.send(name, do="mark", text=text, about=about) == still_stands
        if still_stands:
            self.marks.add((match_id, name, moves, text))

    def played_by(self, name):
        """The matches that are over in which they moved."""
        over = {one.id for one in self.editor.store.playtests() if one.is_finished}
        over |= {self.room.match_id} if self.room.is_ended else set()
        return [one for one, movers in self.movers.items() if one in over and name in movers]

    @precondition(lambda self: any(guest.played for guest in self.room.guests))
    @rule(pick=picks, rating=strategies.integers(0, 5), at_once=strategies.booleans())
    def begin_a_rating(self, pick, rating, at_once):
        players = [guest.name for guest in self.room.guests if guest.played]
        name = players[pick % len(players)]
        self.browsers[name].look()
        about = self.browsers[name].about("rate")
        assert about == self.room.match_id or about == self.played_by(name)[-1]
        self.begun_ratings[name] = about, rating
        if at_once:
            self.send_the_ratings()

    @precondition(lambda self: self.begun_ratings)
    @rule()
    def send_the_ratings(self):
        while self.begun_ratings:
            name, (about, rating) = self.begun_ratings.popitem()
            text = f"Note {next(self.numbers)}"
            assert self.send(name, do="rate", about=about, rating=str(rating or ""), text=text)
            old_rating, old_text = self.notes.get((about, name), (None, ""))
            self.notes[about, name] = rating or old_rating, f"{old_text}\n{text}".strip()

    @precondition(lambda self: is_open(self) and len(self.courses) > 1)
    @rule()
    def end_the_table(self):
        assert self.send(OWNER, do="end")
        assert not self.send(OWNER, do="deal")
        assert self.editor.site.rooms.listed() == []

    @rule()
    def restart_the_server(self):
        self.clock.due.clear()
        self.editor.restart()
        self.editor.site.rooms.room(self.invitation)

    @invariant()
    def the_stored_table_replays_to_the_same_state_and_shows_no_one_anothers_cards(self):
        def state(room):
            table, people = room.table, (room.guests, room.movers, room.is_ended)
            ties = (table.is_playoff, table.is_win_shared, room.tied_matches)
            return room.match_id, table.match.to_dict(), table.seats, table.version, people, ties

        if self.room is self.checked:
            return
        self.checked = self.room
        assert state(self.editor.store.room(self.invitation)) == state(self.room)
        name = NAMES[self.room.version % len(NAMES)]
        self.browsers[name].look()
        self.check_secrets(name)

    @invariant()
    def the_owner_has_each_mark_and_rating_with_its_own_match(self):
        self.note_course()
        playtests = self.editor.store.playtests()
        marks = [(one.id, m.name, m.moves, m.text) for one in playtests for m in one.marks]
        notes = [((one.id, n.name), (n.rating, n.text)) for one in playtests for n in one.notes]
        assert sorted(marks) == sorted(self.marks)
        assert (dict(notes), len(notes)) == (self.notes, len(self.notes))
        for one in playtests:
            assert one.plays == len(self.courses[one.id])


@pytest.mark.slow
def test_notes_stay_with_their_match_hands_stay_hidden_and_the_store_replays(monkeypatch):
    examples = settings().max_examples // 12
    run_state_machine_as_test(
        lambda: Playing(monkeypatch),
        settings=settings(max_examples=examples, stateful_step_count=20),
    )
