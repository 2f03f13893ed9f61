// Streamlit's triggers lose and double fast clicks. So messages are numbered, and each is sent
// again with the next until Python has acknowledged it.

const UNASKED = ["poll", "bot"];
const RETRY_MS = 40;

function isBusy() {
  const state = document.querySelector("[data-test-script-state]")?.dataset.testScriptState;
  return state === "running" || state === "rerunRequested";
}

export default function ({ data, parentElement, setStateValue }) {
  const root = parentElement.querySelector(".surface");
  root.outbox ??= { sender: String(Math.random()), sent: 0, messages: [] };
  const outbox = root.outbox;
  outbox.setStateValue = setStateValue;
  const received = data.received[outbox.sender] ?? 0;
  outbox.messages = outbox.messages.filter(({ number }) => number > received);

  const deliver = (message) => {
    // Sent during a run, it would name the old page, and undo a page switch that is under way.
    if (UNASKED.includes(message.do) && isBusy()) {
      outbox.waiting ??= {};
      clearTimeout(outbox.waiting[message.do]);
      outbox.waiting[message.do] = setTimeout(() => root.isConnected && deliver(message), RETRY_MS);
      return;
    }
    outbox.messages = [...outbox.messages, { ...message, number: ++outbox.sent }];
    outbox.setStateValue("outbox", { sender: outbox.sender, messages: outbox.messages });
  };
  root.surface ??= new Surface(root, deliver, [Pieces, Moves, CodeEditor]);
  root.surface.update(data);
}
