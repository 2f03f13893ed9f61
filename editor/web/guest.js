// A guest's page. It asks the server for its own view, and waits there until the table changes.

const RETRY_MS = 700;
const ANSWER_MS = 5_000;
// The server answers a waiting request after 25 seconds, if nothing has changed by then.
const WAITING_MS = 35_000;
// Each names the moment that it was made at, so sending it twice does it once.
const REPEATABLE = ["move", "select", "step", "settle", "deal", "undo", "sit"];
const MOST_TRIES = 4;
const base = location.pathname.replace(/\/$/, "");
const offline = document.querySelector(".offline");
let stamp = [0, -1];

function show(view) {
  offline.hidden = true;
  // A slow answer must not replace a later one. The first number tells a restarted server apart.
  if (view.stamp[0] === stamp[0] && view.stamp[1] < stamp[1]) return;
  stamp = view.stamp;
  surface.update(view);
}

// One controller serves for both ways to give up, since Safari joins signals only from 17.4.
async function ask(path, patience, options = {}, asking = new AbortController()) {
  const timer = setTimeout(() => asking.abort(), patience);
  try {
    const response = await fetch(`${base}/${path}`, { ...options, signal: asking.signal });
    if (!response.ok) throw response;
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

function askAfresh() {
  isAskingAfresh = true;
  waiting.abort();
}

// One at a time, so that they arrive in the order in which they were made.
let queue = Promise.resolve();
let waiting = new AbortController();
let isAskingAfresh = false;
async function post(message) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(message) };
  for (let tries = REPEATABLE.includes(message.do) ? MOST_TRIES : 1; tries; tries--) {
    try {
      const view = await ask(`send${location.search}`, ANSWER_MS, options);
      show(view);
      return !view.wasRefused;
    } catch {
      offline.hidden = false;
      await pause();
      // Asking afresh takes the banner away as soon as the server answers.
      askAfresh();
    }
  }
  return false;
}

function pause() {
  return new Promise((resume) => setTimeout(resume, RETRY_MS));
}

function deliver(message) {
  // A request made before joining would be answered as a stranger's.
  if (message.do === "join") askAfresh();
  return (queue = queue.then(() => post(message)));
}

const surface = new Surface(document.querySelector(".surface"), deliver, [Pieces, Moves, Peek, Sheets]);

// A phone that has slept keeps a waiting request that will never be answered.
document.addEventListener("visibilitychange", () => document.hidden || askAfresh());
addEventListener("online", askAfresh);

for (;;) {
  try {
    const isFresh = isAskingAfresh;
    if (isFresh) await queue;
    isAskingAfresh = false;
    waiting = new AbortController();
    const query = new URLSearchParams(location.search);
    if (surface.data && offline.hidden && !isFresh) query.set("after", surface.data.version);
    show(await ask(`view?${query}`, query.has("after") ? WAITING_MS : ANSWER_MS, {}, waiting));
    if (surface.data.isEnded) break;
  } catch (failure) {
    if (isAskingAfresh) continue;
    if (failure.status === 404) {
      location.reload();
      break;
    }
    offline.hidden = false;
    await pause();
  }
}
