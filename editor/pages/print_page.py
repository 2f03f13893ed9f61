"""Out to paper, to pictures and to Tabletop Simulator."""

from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from ...content.archives import zipped
from ...content.games.versions import versions_of
from ...content.library import Library
from ...content.models import Card, Destiny
from ...drawing.cards import SIZE
from ...drawing.icons import credit
from ...drawing.markup import tag
from ...errors import Place
from ...exports.kit import Kit, make_kit
from ...exports.paper import CARD_SIZES, LARGEST_BLEED, RESOLUTIONS, Layout
from ...exports.print_warnings import face_warnings, play_warnings, small_print
from ...exports.printing import (
    backs,
    card_pictures,
    picture_name,
    print_and_play,
    square,
    to_pictures,
)
from ...exports.swaps import swap_notes
from ...exports.tabletop import base_address, dice_warnings, tabletop_files
from ...i18n import _
from ...tables.featuring import with_first
from ..ui import surface
from ..ui.html import box, form_mistakes, mistake_list, notice, quiet, with_code
from ..ui.open_game import picked
from ..ui.picker import offer_trial
from ..ui.widgets import download, kept, named, sections, write
from ..ui.working import drafts_left_out, working_library
from .bundle_page import open_bundle, send_bundle

_MOST_WARNINGS = 12
_MOST_ON_A_SHEET = 54


def page() -> None:
    library = working_library()
    titles = {
        "paper": _("Print and play"),
        "pictures": _("Pictures"),
        "tabletop": "Tabletop Simulator",
        "send": _("Send to a friend"),
        "receive": _("Open a bundle"),
    }
    section = sections("print/section", titles)
    if section == "receive":
        open_bundle()
        return
    if section == "send":
        send_bundle(library)
        return
    left, right = st.columns([1, 2], gap="large")
    with left:
        offer_trial(library)
        kit = _kit(library, has_versions=section != "tabletop")
        preview = {"paper": _paper, "pictures": _pictures, "tabletop": _tabletop}[section](kit)
    with right:
        warnings = face_warnings(kit) + (list(play_warnings(kit)) if section != "pictures" else [])
        told = mistake_list(
            replace(warning, place=Place()) for warning in warnings[:_MOST_WARNINGS]
        )
        more = quiet(_("And {count} more.", count=len(warnings) - _MOST_WARNINGS))
        swaps = [box("", note) for note in swap_notes(kit)]
        shown = box(
            "stack",
            *drafts_left_out(library),
            told,
            more if len(warnings) > _MOST_WARNINGS else None,
            box("panel swaps", *swaps) if swaps else None,
            preview,
        )
        surface.show("print", lambda: shown)


def _kit(library: Library, *, has_versions: bool) -> Kit:
    plan = picked().plan(seed=0)
    found = versions_of(library.folder, plan.variant.id) if has_versions else []
    versions = {f"version/{one.name}": one for one in reversed(found)}
    parts = {"": _("The whole game")}
    if library.variant(plan.variant).extends or picked().is_trial:
        parts["new"] = _("Only what is new")
    parts |= {
        key: _("Only what has changed since {version}", version=one.name)
        for key, one in versions.items()
    }
    part = (
        kept(st.selectbox, _("What to print"), "print/part", "", **named(parts))
        if len(parts) > 1
        else ""
    )
    return make_kit(library, plan, only_new=part == "new", since=versions.get(part))


def _size_and_bleed() -> tuple[float, float]:
    sizes = {
        "min_value": float(CARD_SIZES[0]),
        "max_value": float(CARD_SIZES[1]),
        "step": 0.5,
        "format": "%.1f",
    }
    bleeds = {"min_value": 0.0, "max_value": float(LARGEST_BLEED), "step": 0.5, "format": "%g"}
    return (
        kept(
            st.number_input, _("Card size, in mm"), "print/size", float(Layout.card_size), **sizes
        ),
        kept(st.number_input, _("Bleed, in mm"), "print/bleed", 0.0, **bleeds),
    )


def _paper(kit: Kit) -> Markup:
    layout = Layout(
        kept(
            st.segmented_control,
            _("Paper"),
            "print/paper",
            Layout.paper,
            required=True,
            **named({"a4": "A4", "letter": _("US Letter")}),
        ),
    )
    with st.expander(_("Size, backs and ink")):
        layout = Layout(
            layout.paper,
            *_size_and_bleed(),
            kept(st.checkbox, _("Crop marks"), "print/marks", True),
            kept(st.checkbox, _("Backs, for printing on both sides"), "print/backs", False),
            kept(st.checkbox, _("Low ink"), "print/ink", False),
        )
        st.caption(_("The cards' layout, back and credits are on the Cards page, under Look."))
    download(
        _("Download the PDF"),
        lambda: print_and_play(kit, layout),
        f"{kit.rulebook.variant.id}{'-' + _('changes') if kit.earlier else ''}.pdf",
        type="primary",
    )
    st.caption(
        _("It has only what is new, and says which older cards to take out. Print it at 100%.")
        if kit.earlier
        else _(
            "It has the cards, the destinies, the board, the scoreboard, the pins and the rules, in the editor's language. Print it at 100%."
        )
    )
    write(form_mistakes(small_print(kit, layout), merges=False))
    cards = with_first(kit.cards, [card.id for card in kit.game.own_cards])
    faces = [kit.card_face(card, low_ink=layout.low_ink) for card in cards[:_MOST_ON_A_SHEET]]
    faces += [
        kit.destiny_face(one, low_ink=layout.low_ink)
        for one in kit.new_destinies[: _MOST_ON_A_SHEET - len(faces)]
    ]
    return box("sheet", next(layout.card_pages(faces, backs(kit)[0]), notice(_("No card is new."))))


def _pictures(kit: Kit) -> Markup:
    shown: dict[str, Card | Destiny] = {picture_name(card.id): card for card in kit.cards}
    shown |= {picture_name(f"destiny-{destiny.id}"): destiny for destiny in kit.new_destinies}
    if not shown:
        return notice(_("No card is new."))
    file_name = kept(
        st.selectbox,
        _("Card"),
        "print/card",
        next(iter(shown)),
        **named({name: one.name for name, one in shown.items()}),
    )
    size, bleed = _size_and_bleed()
    layout = Layout(
        card_size=size,
        bleed=bleed,
        dpi=kept(
            st.number_input,
            _("Dots per inch"),
            "print/dpi",
            300,
            min_value=RESOLUTIONS[0],
            max_value=RESOLUTIONS[1],
            step=50,
        ),
        backs=kept(st.checkbox, _("Backs, for printing on both sides"), "print/backs", False),
        low_ink=kept(st.checkbox, _("Low ink"), "print/ink", False),
    )
    one = shown[file_name]
    face = (
        kit.card_face(one, low_ink=layout.low_ink)
        if isinstance(one, Card)
        else kit.destiny_face(one, low_ink=layout.low_ink)
    )
    write(form_mistakes(small_print(kit, layout), merges=False))
    download(
        _("Download this card"), lambda: to_pictures([face], layout)[0], file_name, type="primary"
    )
    download(
        _("Download them all"), lambda: zipped(card_pictures(kit, layout)), f"{kit.deck.id}-png.zip"
    )
    st.caption(
        _(
            "Print-on-demand makers often ask for 63.5 mm, with 3.175 mm of bleed, at 300 dots per inch."
        )
    )
    return box("stack", box("map", square(face, SIZE * bleed / size)), quiet(credit()))


def _tabletop(kit: Kit) -> Markup:
    address = kept(
        st.text_input,
        _("Where the pictures will be"),
        "print/address",
        "",
        placeholder="C:\\Games\\4 Lead",
    ).strip()
    if address:
        base_address(address)
        download(
            _("Download the folder"),
            lambda: zipped(tabletop_files(kit, address)),
            f"{kit.rulebook.variant.id}-tts.zip",
            type="primary",
        )
    else:
        st.button(_("Download the folder"), disabled=True)
    write(mistake_list(dice_warnings(kit)))
    steps = (
        _(
            "Type the whole path of the folder on your computer where you will keep the pictures. A web address works too."
        ),
        _("Download the folder, unpack it, and put its pictures there."),
        _("Copy its .json file into the game's folder Saves/Saved Objects."),
        _("In the game, open Objects, then Saved Objects."),
        _(
            "To play with others, open Modding, then Cloud Manager, and press Upload All. That copies the pictures to your Steam Cloud."
        ),
    )
    return tag("ol", *(tag("li", with_code(step)) for step in steps), class_="stack")
