// The page's one line to the server. Messages are numbered, and sent again until they are answered.

const RETRY_MS = 700;
const ANSWER_MS = 60_000;
// Other surfaces follow a change this much later, so that they do not slow down typing.
const FOLLOW_MS = 90;
const LARGEST_KEEPALIVE = 60_000;

class Channel {
  constructor() {
    this.sender = String(Math.random());
    this.serial = 0;

    this.messages = [];
    this.wanted = new Set();
    this.surfaces = new Map();
    this.held = null;
    this.banner = Object.assign(document.createElement("div"), { className: "offline", hidden: true });
    document.body.append(this.banner);
    addEventListener("pagehide", () => this.messages.length && this.post({ keepalive: true }).catch(() => {}));
    addEventListener("beforeunload", (event) => {
      const cannotFollow = !this.banner.hidden || new Blob([this.body()]).size > LARGEST_KEEPALIVE;
      if (this.messages.length && cannotFollow) event.preventDefault();
    });
    addEventListener("pointerdown", (event) => this.hold(event), true);
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, () => setTimeout(() => this.release()), type !== "blur");
    }
  }

  get shown() {
    for (const [key, surface] of this.surfaces) if (!surface.root.isConnected) this.surfaces.delete(key);
    return [...this.surfaces.values()];
  }

  // A message with a `field` takes the place of one for that field that is still waiting.
  send(key, message, pause = 0) {
    const last = this.messages.at(-1);
    const isWaiting = last && last[0] > (this.postedUpTo ?? 0);
    if (isWaiting && message.field && last[1] === key && last[2].field === message.field) this.messages.pop();
    if (message.do !== "poll") this.messages.push([++this.serial, key, message]);
    this.look(key, message.do === "poll" && this.timer ? null : pause);
    return this.serial;
  }

  look(key, pause) {
    this.wanted.add(key);
    document.body.dataset.busy = "";
    if (pause === null) return;
    clearTimeout(this.timer);
    this.timer = pause ? setTimeout(() => this.exchange(), pause) : null;
    if (!pause) this.exchange();
  }

  // After a restart, the new tab knows nothing of what the old one answered.
  hasHeard(view, serial = 0) {
    return serial <= (view.heard[this.sender] ?? this.answeredUpTo ?? 0);
  }

  body() {
    const wellFormed = (_name, value) => (typeof value === "string" ? value.toWellFormed() : value);
    return JSON.stringify({ sender: this.sender, messages: this.messages, look: [...this.wanted] }, wellFormed);
  }

  async post(options) {
    this.postedUpTo = this.serial;
    const response = await fetch(`/channel/${this.tab}`, { method: "POST", body: this.body(), ...options });
    if (response.status === 400 || response.status === 413) return { views: [] };
    if (!response.ok) throw response;
    return response.json();
  }

  async exchange() {
    this.timer = null;
    if (this.isExchanging) return;
    this.isExchanging = true;
    while (this.wanted.size && !this.timer) {
      const [asked, upTo] = [[...this.wanted], this.serial];
      const answer = this.post({ signal: AbortSignal.timeout(ANSWER_MS) });
      this.wanted.clear();
      const reply = await answer.catch(() => null);
      this.banner.hidden = Boolean(reply);
      if (reply) {
        this.messages = this.messages.filter(([serial]) => serial > upTo);
        this.answeredUpTo = upTo;
        // Apart, so that a fault in drawing does not end the exchange.
        await Promise.resolve(reply).then((taken) => this.take(taken)).catch(reportError);
      } else {
        asked.forEach((key) => this.wanted.add(key));
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.isExchanging = false;
    if (!this.wanted.size) delete document.body.dataset.busy;
  }

  take({ views, revision, call }) {
    this.answeredStamp = views.at(-1)?.stamp ?? this.answeredStamp;
    views.forEach((view) => this.show(view));
    if (call && call !== this.call) this.askStreamlit?.((this.call = call));
    for (const { latest } of revision ? this.shown : []) {
      if (latest.revision !== revision && latest.tab === this.tab) {
        this.look(latest.key, this.timer || this.messages.length ? null : FOLLOW_MS);
      }
    }
  }

  show(view) {
    const surface = this.surfaces.get(view.key);
    if (!surface || (surface.latest?.tab === view.tab && surface.latest.stamp >= view.stamp)) return;

    surface.latest = view;
    if (this.held && surface.data) this.held.add(surface);
    else surface.update(view);
  }

  // Nothing is redrawn between the press of a button and its release, or the click could miss.
  hold(event) {
    const pressed = event.composedPath().find((node) => node.matches?.("button, summary, a, [data-cell]"));
    if (pressed && !pressed.matches("[data-hand]")) this.held ??= new Set();
  }

  release() {
    const held = this.held ?? [];
    this.held = null;
    held.forEach((surface) => surface.update(surface.latest));
  }
}
