// A guest's page. It asks the server for its own view, and waits there until the table changes.

const RETRY_MS = 700;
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

async function ask(path, options) {
  const response = await fetch(`${base}/${path}`, options);
  if (!response.ok) throw response;
  return response.json();
}

// One at a time, so that they arrive in the order in which they were made.
let queue = Promise.resolve();
let waiting = new AbortController();
function deliver(message) {
  // A request made before joining would be answered as a stranger's.
  if (message.do === "join") waiting.abort();
  const headers = { "Content-Type": "application/json" };
  queue = queue
    .then(() => ask(`send${location.search}`, { method: "POST", headers, body: JSON.stringify(message) }))
    .then((view) => (show(view), !view.wasRefused))
    .catch(() => ((offline.hidden = false), false));
  return queue;
}

const surface = new Surface(document.querySelector(".surface"), deliver, [Pieces, Moves]);

for (;;) {
  try {
    if (waiting.signal.aborted) await queue;
    waiting = new AbortController();
    const query = new URLSearchParams(location.search);
    if (surface.data && offline.hidden) query.set("after", surface.data.version);
    show(await ask(`view?${query}`, { signal: waiting.signal }));
    if (surface.data.isEnded) break;
  } catch (failure) {
    if (waiting.signal.aborted) continue;
    if (failure.status === 404) {
      location.reload();
      break;
    }
    offline.hidden = false;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
