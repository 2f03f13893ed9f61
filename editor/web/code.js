// The rule editor: a textarea over a coloured copy of its text. The browser owns the text.


const TOKEN = /#.*|"[^"\n]*"?|'[^'\n]*'?|[\p{L}_][\p{L}\p{N}_]*|\d+|[^]/gu;
const LAST_WORD = /[\p{L}\p{N}_]*$/u;

const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

function element(name, className, text = "") {
  return Object.assign(document.createElement(name), { className, textContent: text });
}

class CodeEditor {
  constructor(surface) {
    this.surface = surface;
  }

  update(data) {
    if (!data.code || !this.surface.root.querySelector(".code")) return;
    this.code = data.code;
    if (!this.input?.isConnected) this.build();
    this.input.ariaLabel = this.code.label;
    this.input.placeholder = this.code.placeholder;
    if (this.surface.hasHeard(this.serial) && this.input.value !== this.code.text) this.take(this.code.text);
    this.paint();
    this.suggest();
  }

  // The cursor goes to the end of what changed.
  take(text) {
    const old = this.input.value;
    let same = 0;
    while (same < Math.min(old.length, text.length) && old.at(-1 - same) === text.at(-1 - same)) same++;
    this.input.value = text;
    this.input.setSelectionRange(text.length - same, text.length - same);
  }

  build() {
    this.copy = element("div", "copy");
    this.input = element("textarea", "");
    this.menu = element("div", "menu");
    this.menu.role = "listbox";
    this.serial = 0;
    Object.assign(this.input, { spellcheck: false, autocapitalize: "off", autocomplete: "off" });
    this.surface.root.querySelector(".code").append(this.copy, this.input, this.menu);
    this.input.addEventListener("input", () => this.edited());
    this.input.addEventListener("keydown", (event) => this.key(event));
    this.input.addEventListener("pointerdown", () => this.close());
    this.input.addEventListener("blur", () => this.close());
  }

  get before() {
    return this.input.value.slice(0, this.input.selectionStart);
  }

  edited(isAskedFor = false) {
    this.isOpen = isAskedFor || /[\p{L}_. ]$/u.test(this.before);
    this.isAskedFor = isAskedFor;
    this.chosen = -1;
    this.paint();
    this.suggest();
    const context = this.before.replace(LAST_WORD, "");
    this.serial = this.surface.send({ do: "type", field: "code", text: this.input.value, context }, TYPING_PAUSE_MS);
  }

  colorOf(token) {
    if (token[0] === "#") return "comment";
    if (!this.code.words) return "";
    if (/^["']/.test(token)) return "text";
    if (/^(\d+|[a-h][1-8])$/i.test(token)) return "number";
    const word = token.toLowerCase();
    return Object.hasOwn(this.code.words, word) ? this.code.words[word] : "";
  }

  paint() {
    const text = this.input.value;
    // Marks that were worked out for an older text would underline the wrong words.
    const marks = text === this.code.text ? this.code.marks : [];
    const cursor = this.before.replace(LAST_WORD, "").length;
    const pieces = [];
    this.anchor = element("span", "");
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      if (index === cursor) pieces.push(this.anchor);
      const mark = marks.find(({ start, end }) => start < index + token.length && index < end);
      const className = `${this.colorOf(token)} ${mark?.kind ?? ""}`.trim();
      pieces.push(className ? element("span", className, token) : token);
    }
    if (cursor === text.length) pieces.push(this.anchor);
    const copy = document.createDocumentFragment();
    pieces.forEach((piece) => copy.append(piece));
    this.copy.replaceChildren(copy, "\n ");
  }

  suggest() {
    const typed = this.before.match(LAST_WORD)[0].toLowerCase();
    const fits = this.isOpen && this.code.context === this.before.replace(LAST_WORD, "");
    const all = fits ? this.code.suggestions : [];
    const isFinished = typed && !this.isAskedFor && all.some(({ text }) => text === typed);
    this.offered = isFinished ? [] : all.filter(({ text }) => bare(text).startsWith(bare(typed)));
    this.menu.replaceChildren(
      ...this.offered.map((suggestion, index) => {
        const option = element("div", "option");
        Object.assign(option, { role: "option", ariaSelected: index === this.chosen });
        option.append(element("b", "", suggestion.text), element("span", "", suggestion.meaning));
        option.addEventListener("pointerdown", (event) => {
          event.preventDefault();
          this.accept(suggestion);
        });
        return option;
      }),
    );
    const room = this.input.clientWidth - this.menu.offsetWidth;
    this.menu.style.left = `${Math.max(0, Math.min(this.anchor.offsetLeft - 8, room))}px`;
    this.menu.style.top = `${this.anchor.offsetTop + 24}px`;
    this.menu.children[this.chosen]?.scrollIntoView({ block: "nearest" });
  }

  accept({ text }) {
    const end = this.input.selectionStart;
    this.input.setSelectionRange(end - this.before.match(LAST_WORD)[0].length, end);
    // The one way to change a textarea that its own undo remembers.
    document.execCommand("insertText", false, text);
    this.close();
  }

  close() {
    this.isOpen = false;
    this.suggest();
  }

  key(event) {
    const count = this.offered.length;
    if (event.key === " " && event.ctrlKey) {
      this.edited(true);
    } else if (count && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      this.chosen = (event.key === "ArrowDown" ? this.chosen + 1 : Math.max(this.chosen, 0) + count - 1) % count;
      this.suggest();
    } else if (count && (event.key === "Tab" || (event.key === "Enter" && this.chosen >= 0))) {
      this.accept(this.offered[Math.max(0, this.chosen)]);
    } else {
      if (/^(Escape|Arrow|Home|End|Page)/.test(event.key)) this.close();
      return;
    }
    event.preventDefault();
  }
}
