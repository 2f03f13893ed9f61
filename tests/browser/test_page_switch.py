"""Spoken in Streamlit's own protocol, since a browser seldom hits the moment that matters."""

from contextlib import suppress

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from using_the_editor import PATIENCE_MS
from websockets.sync.client import connect

SILENCE_SECONDS = 1


def rerun(**request):
    return BackMsg(rerun_script={"query_string": "id=eruption"} | request).SerializeToString()


def whole_run(socket, echo=None):
    """The messages until a page is complete. `echo` is sent in answer to each."""
    messages = []
    while True:
        if echo:
            socket.send(echo)
        messages.append(last := ForwardMsg.FromString(socket.recv(PATIENCE_MS / 1000)))
        if last.HasField("script_finished") and (
            last.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
        ):
            return messages


@pytest.mark.parametrize("way", ["button", "link"])
def test_a_poll_from_the_page_just_left_does_not_bring_it_back(editor, way):
    with connect(
        f"ws://127.0.0.1:{editor.port}/_stcore/stream", max_size=None, proxy=None
    ) as socket:
        socket.send(rerun(page_name="destinies"))
        shown = whole_run(socket)
        pages = {p.page_name: p.page_script_hash for m in shown for p in m.navigation.app_pages}
        fragment = next(m.delta.fragment_id for m in shown if m.delta.fragment_id)
        buttons = {b.label: b.id for b in (m.delta.new_element.button for m in shown)}
        click = {"widgets": [{"id": buttons["Play"], "trigger_value": True}]}
        socket.send(
            rerun(page_script_hash=pages["Destinies"], widget_states=click)
            if way == "button"
            else rerun(page_script_hash=pages["Table"], query_string="")
        )
        told = whole_run(
            socket, echo=rerun(page_script_hash=pages["Destinies"], fragment_id=fragment)
        )
        with suppress(TimeoutError):
            while True:
                told.append(ForwardMsg.FromString(socket.recv(SILENCE_SECONDS)))
    runs = [m.new_session.page_script_hash for m in told if m.HasField("new_session")]
    assert runs[-1] == pages["Table"]
