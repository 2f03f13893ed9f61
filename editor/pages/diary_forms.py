"""What is entered in the diary by hand: a session on paper, and a note on any match."""

import secrets
from datetime import date

import streamlit as st

from ...content.games.game import Game
from ...content.games.versions import present_version, versions_of
from ...content.models import COLORS
from ...drawing.markup import tag
from ...errors import refusal
from ...i18n import _, current_language
from ...language.limits import LARGEST_NUMBER
from ...tables.diary import subject_key
from ...tables.paper_sessions import LONGEST_NOTES, PaperSession
from ...tables.playtests import Playtest
from ...tables.room import LONGEST_NAME, Guest, checked_text
from ..site import site
from ..ui.html import quiet
from ..ui.picker import names_of
from ..ui.widgets import local_time, named, toolbar, write


def _rating(present: int | None = None) -> int | None:
    label = _("How good was this match, from 1 to 5?")
    return st.segmented_control(label, range(1, 6), default=present)


def _notes(present: str = "") -> str:
    hint = _("A card or a destiny that you name here shows this note on its page.")
    return st.text_area(_("Notes"), present, max_chars=LONGEST_NOTES, placeholder=hint)


def note_form(playtest: Playtest) -> None:
    write(tag("b", playtest.title), " ", quiet(local_time(playtest.played_at)))
    with st.form("note", border=False):
        rating, text = _rating(), checked_text(_notes(), LONGEST_NOTES, keeps_lines=True)
        if st.form_submit_button(_("Keep the note"), type="primary"):
            if not rating and not text:
                raise refusal(_("Choose a rating, or write a note."))
            site().rooms.store.save_note(playtest.id, Guest("owner", ""), rating, text)
            st.rerun()


def _one_of(label: str, names: dict[str, str], present: str) -> str:
    names = names | ({} if present in names else {present: present})
    return str(st.selectbox(label, index=list(names).index(present), **named(names)))


def _version(game: Game, old: PaperSession | None) -> str:
    versions = versions_of(game.library.folder, game.id)
    if not versions:
        return old.version if old else ""
    last, same = versions[-1].name, present_version(game, versions)
    names = {f"{last}+": _("After {version}, with changes", version=last)}
    names |= {one.name: one.name for one in reversed(versions)} | {
        "": _("Before the first version")
    }
    # What is on paper is most likely a version that was printed.
    return _one_of(_("Version"), names, old.version if old else same.name if same else last)


def _players(count: int, old: PaperSession | None) -> tuple[list[str], list[int | None]]:
    names, scores = [], []
    for seat in range(count):
        name, score = (
            (old.names[seat], old.scores[seat]) if old and seat < len(old.names) else ("", None)
        )
        with st.container(horizontal=True):
            label = _("Player {number}", number=seat + 1)
            names.append(st.text_input(label, name, max_chars=LONGEST_NAME).strip() or label)
            label = _("Score of player {number}", number=seat + 1)
            scores.append(st.number_input(label, -LARGEST_NUMBER, LARGEST_NUMBER, score, width=170))
    return names, scores


def session_form(game: Game, old: PaperSession | None = None) -> None:
    write(tag("b", game.name))
    usual = len(old.names) if old else min(game.rulebook.player_counts, default=2)
    count = st.segmented_control(
        _("Players"), range(2, len(COLORS) + 1), default=usual, required=True
    )
    destinies = names_of(list(game.destinies.values()))
    subjects = {subject_key(card): card.name for card in (*game.own_cards, *game.cards.values())}
    subjects |= {
        subject_key(game.destinies[key]): f"{_('Destiny')}: {name}"
        for key, name in destinies.items()
    }
    subjects |= {key: key for key in (old.about if old else ()) if key not in subjects}
    with st.form("session", border=False, enter_to_submit=False):
        with st.container(horizontal=True):
            written = "DD/MM/YYYY" if current_language() == "pt" else "YYYY-MM-DD"
            day = st.date_input(
                _("Date"), date.fromisoformat(old.day) if old else "today", format=written
            )
            only = next(iter(destinies)) if len(destinies) == 1 else ""
            destiny = _one_of(
                _("Destiny"), {"": _("No destiny")} | destinies, old.destiny if old else only
            )
            version = _version(game, old)
        names, scores = _players(count, old)
        rating, notes = _rating(old.rating if old else None), _notes(old.notes if old else "")
        about = st.multiselect(
            _("The notes are also about"),
            default=old.about if old else [],
            placeholder=_("Cards or destinies"),
            select_all=False,
            **named(subjects),
        )
        is_sent = st.form_submit_button(_("Keep the session"), type="primary")
    if is_sent:
        rules = game.rulebook.rules_under(game.destinies.get(destiny))
        session = PaperSession(
            id=old.id if old else secrets.token_hex(8),
            game=game.id,
            day=(day or date.today()).isoformat(),
            title=" · ".join(filter(None, [game.name, destinies.get(destiny)])),
            version=version,
            destiny=destiny,
            names=names,
            scores=scores,
            rating=rating,
            notes=notes,
            about=about,
            lowest_wins=bool(rules.of_kind("lowest wins")),
        )
        site().rooms.store.save_session(session)
        st.rerun()
    if old:
        with st.expander(_("Remove this session")), toolbar():
            if st.button(_("Yes, remove it for good")):
                site().rooms.store.remove_session(old.id)
                st.rerun()
