// Streamlit's triggers lose and double fast clicks. So messages are numbered, and each is sent
// again until Python has acknowledged it.

const UNASKED = ["poll", "bot"];
const WAIT_MS = 40;
const CALM_MS = 250;
const RESEND_MS = 350;
const MOST_RESENDS = 3;

const user = (window.rulespecUser ??= watchUser());

function watchUser() {
  const user = { actedAt: 0 };
  for (const type of ["pointerdown", "pointerup", "keydown", "input", "focusout"]) {
    window.addEventListener(type, () => (user.actedAt = performance.now()), true);
  }
  return user;
}

function widgetManager(host) {
  let fiber = host[Object.keys(host).find((key) => key.startsWith("__reactFiber$"))];
  while (!fiber.memoizedProps?.widgetMgr) fiber = fiber.return;
  return fiber.memoizedProps.widgetMgr;
}

// Streamlit batches the changes of one moment and reruns only one's fragment, which would swallow
// a click or a slider's move. So a surface's change is sent at once, outside any batch.
function sendAlone(widgets, change) {
  widgets.scheduleFlush = (fragment) => widgets.sendUpdateWidgetsMessage(fragment);
  try {
    change();
  } finally {
    delete widgets.scheduleFlush;
  }
}

function isRunning() {
  const state = document.querySelector("[data-test-script-state]")?.dataset.testScriptState;
  return state === "running" || state === "rerunRequested";
}

function isQuiet() {
  return !isRunning() && performance.now() - user.actedAt > CALM_MS;
}

class Outbox {
  constructor(root) {
    this.widgets = widgetManager(root.getRootNode().host);
    Object.assign(this, { root, sender: String(Math.random()), sent: 0, attempt: 0, messages: [], timers: {} });
  }

  later(name, delay, action) {
    clearTimeout(this.timers[name]);
    this.timers[name] = setTimeout(() => this.root.isConnected && action(), delay);
  }

  deliver(message) {
    if (UNASKED.includes(message.do) && !isQuiet()) {
      this.later(message.do, WAIT_MS, () => this.deliver(message));
      return;
    }
    this.messages = [...this.messages, { ...message, number: ++this.sent }];
    this.post(MOST_RESENDS);
  }

  post(resends) {
    // A waiting batch goes first, or its click would be sent twice.
    if (this.widgets.hasPendingFlush()) {
      this.later("post", 0, () => this.post(resends));
      return;
    }
    const outbox = { sender: this.sender, attempt: ++this.attempt, messages: this.messages };
    sendAlone(this.widgets, () => this.setStateValue("outbox", outbox));
    // Twice in a row, since a page switch is several runs, and a message between them would undo it.
    let quietLooks = 0;
    const resend = () => {
      if (!this.messages.length || !resends) return;
      quietLooks = isQuiet() ? quietLooks + 1 : 0;
      if (quietLooks === 2) this.post(resends - 1);
      else this.later("resend", RESEND_MS, resend);
    };
    this.later("resend", RESEND_MS, resend);
  }

  acknowledge(received) {
    this.messages = this.messages.filter(({ number }) => number > (received[this.sender] ?? 0));
  }
}

export default function ({ data, parentElement, setStateValue }) {
  const root = parentElement.querySelector(".surface");
  root.outbox ??= new Outbox(root);
  root.outbox.setStateValue = setStateValue;
  root.outbox.acknowledge(data.received);
  root.surface ??= new Surface(root, (message) => root.outbox.deliver(message), [Pieces, Moves, CodeEditor]);
  root.surface.update(data);
}
