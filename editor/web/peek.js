// Pointing at a card, focusing it or pressing it for long shows its whole face.

const PEEK_MS = { mouse: 350, touch: 450, keys: 0 };
const PEEK_SIDE = 260;

class Peek {
  constructor(surface) {
    this.surface = surface;
    const on = (type, handler) => surface.root.addEventListener(type, handler);
    on("pointerover", (event) => event.pointerType === "mouse" && this.await(event.target, "mouse"));
    on("pointerdown", (event) => (event.pointerType === "mouse" ? this.hide() : this.await(event.target, "touch")));
    on("focusin", ({ target }) => target.matches(":focus-visible") && this.await(target, "keys"));
    on("contextmenu", (event) => event.pointerType === "touch" && this.holderOf(event.target) && event.preventDefault());
    for (const type of ["pointerleave", "pointerup", "pointercancel", "focusout"]) on(type, () => this.hide());
  }

  update(data) {
    if (data.at !== this.at) this.hide();
    this.at = data.at;
  }

  holderOf(target) {
    const holder = target.closest("[data-peek]") ?? target.querySelector?.(":scope > [data-peek]:only-child");
    return Object.hasOwn(this.surface.data.board?.peeks ?? {}, holder?.dataset.peek) ? holder : null;
  }

  await(target, how) {
    const holder = this.holderOf(target);
    if (holder === this.holder) return;
    this.hide();
    this.holder = holder;
    if (holder) this.timer = setTimeout(() => this.show(holder), PEEK_MS[how]);
  }

  show(holder) {
    const { left, top, bottom, width } = holder.getBoundingClientRect();
    const x = Math.max(4, Math.min(left + (width - PEEK_SIDE) / 2, innerWidth - PEEK_SIDE - 4));
    const y = top > PEEK_SIDE + 12 ? top - PEEK_SIDE - 8 : Math.min(bottom + 8, innerHeight - PEEK_SIDE - 4);
    this.face = Object.assign(document.createElement("div"), { className: "peek", popover: "manual" });
    this.face.innerHTML = this.surface.data.board.peeks[holder.dataset.peek] ?? "";
    this.face.style.cssText = `inset: ${y}px auto auto ${x}px; width: ${PEEK_SIDE}px`;
    this.surface.root.parentNode.append(this.face);
    this.face.showPopover?.();
  }

  hide() {
    clearTimeout(this.timer);
    this.face?.remove();
    this.face = this.holder = null;
  }
}
