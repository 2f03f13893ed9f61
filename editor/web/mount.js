// Where Streamlit hands a surface to the page's channel.

const SETTLING_MS = 25;
const MOST_SETTLING_LOOKS = 120;
const TYPED_IN = "input:not([type=range], [type=checkbox], [type=radio]), textarea";

function openChannel() {
  const channel = new Channel();
  addEventListener("keydown", (event) => shortcut(channel, event), true);
  return channel;
}

// Ctrl+Z undoes the draft's last change, whatever made it. Other text boxes keep their own undo.
function shortcut(channel, event) {
  const letter = (event.ctrlKey || event.metaKey) && !event.altKey && event.key?.toLowerCase();
  const command = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letter];
  const target = event.composedPath()[0];
  const isApart = target.matches?.(TYPED_IN) && !target.matches("[data-field], .code textarea");
  if (!command || isApart || target.closest?.("[role=dialog]")) return;
  const owner = channel.shown.find(({ root }) => root.querySelector(`[data-shortcut=${command}]`));
  if (!owner) return;
  event.preventDefault();
  owner.send({ do: command });
}

// A page stays hidden until all its parts have their size, so that it never moves under the pointer.
async function reveal(channel, { page, keys }) {
  channel.page = page;
  let [earlier, steady] = ["", 0];
  for (let look = 0; look < MOST_SETTLING_LOOKS && steady < 2 && document.body.dataset.drawn !== page; look++) {
    await new Promise((resume) => setTimeout(resume, SETTLING_MS));
    const parts = [...document.querySelectorAll(`.st-key-${page} [class*=stElementContainer]`)];
    const sizes = parts.map((part) => `${part.offsetWidth}×${part.offsetHeight}`).join();
    const isLoading = document.fonts.status === "loading" || document.querySelector("[data-testid*=Skeleton]");
    const isWhole = !isLoading && keys.every((key) => channel.surfaces.get(key)?.root.isConnected);
    [earlier, steady] = [sizes, isWhole && sizes === earlier ? steady + 1 : 0];
  }
  if (channel.page === page) document.body.dataset.drawn = page;
}

function answerOnceStyled(channel) {
  if (getComputedStyle(document.body).getPropertyValue("--choose-a-file")) channel.askStreamlit(String(Math.random()));
  else setTimeout(answerOnceStyled, SETTLING_MS, channel);
}

export default function ({ data, parentElement, setStateValue }) {
  const channel = (window.rulespecChannel ??= openChannel());
  const root = parentElement.querySelector(".surface");
  channel.tab = data.tab;
  if ("page" in data) {
    (window.rulespecFrame ??= new Frame()).update(data);
    channel.banner.textContent = data.offline;
    channel.askStreamlit = (call) => setStateValue("call", call);
    data.page ? reveal(channel, data) : answerOnceStyled(channel);
    return;
  }
  const isNew = !root.surface;
  root.surface ??= new Surface(root, (message, pause) => channel.send(data.key, message, pause), [Pieces, Moves, Peek, Sheets, Fields, CodeEditor]);
  root.surface.hasHeard = (serial) => channel.hasHeard(root.surface.data, serial);
  channel.surfaces.set(data.key, root.surface);
  // Streamlit may mount it again with what it drew long ago.
  const isBehind = isNew && data.stamp < (channel.answeredStamp ?? -1);
  channel.show(data);
  if (isBehind) channel.look(data.key, 0);
}
