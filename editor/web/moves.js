// Making a move by click, drag or keyboard, and seeing beforehand what it would do.

const DRAG_PIXELS = 8;
const TAPPED_TWICE = "[data-cell]:not([data-send], [data-opens]), [data-move^=discard]";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Moves {
  constructor(surface) {
    this.surface = surface;
    this.root = surface.root;
    const on = (type, handler) => this.root.addEventListener(type, handler.bind(this));
    on("click", this.click);
    on("keydown", this.key);
    on("pointerdown", this.grab);
    on("pointermove", this.drag);
    on("pointerup", this.drop);
    on("pointercancel", this.release);
    on("pointerover", this.hover);
    on("focusin", (event) => this.isTouch || this.point(event.target));
    on("pointerleave", (event) => event.pointerType === "touch" || this.point(null));
  }

  update(data) {
    if (data.at !== this.at) this.card = this.pointed = null;
    this.at = data.at;
    this.show();
    const hasLostFocus = this.usesKeys && document.activeElement === document.body;
    const isOnBoard = this.usesKeys && !this.card && this.root.getRootNode().activeElement?.dataset.cell;
    if ((hasLostFocus || isOnBoard) && this.focusedAt !== data.at) {
      const next = this.root.querySelector("[data-move], [data-hand], .curtain button");
      if (next) this.focusedAt = data.at;
      next?.focus({ preventScroll: true });
    }
  }

  moveOf(element) {
    const { move, cell } = element?.dataset ?? {};
    return move ?? (cell && this.card ? `play ${this.card} ${cell}` : null);
  }

  select(card) {
    if (card !== this.card) this.surface.send({ do: "select", card });
    this.card = card;
    if (this.isTouch) this.pointed = null;
    this.show();
  }

  hover(event) {
    this.isTouch = event.pointerType === "touch";
    if (!this.isTouch && !this.held?.copy) this.point(event.target);
  }

  point(target) {
    this.pointed = target?.closest("[data-cell], [data-move]");
    this.show();
  }

  show() {
    this.root.classList.toggle("holding", Boolean(this.card));
    for (const button of this.root.querySelectorAll("[data-hand]")) {
      button.setAttribute("aria-pressed", button.dataset.hand === this.card);
    }
    const preview = this.surface.data.board?.previews[this.moveOf(this.pointed)];
    const marks = this.root.querySelector(".preview-marks");
    if (!marks) return;
    marks.innerHTML = preview?.marks ?? "";
    const words = this.root.querySelector(".preview-words");
    const tapped = this.isTouch && !this.held?.copy ? this.pointed : null;
    const isArmed = this.isPlayable(tapped);
    for (const one of this.root.querySelectorAll("[data-cell], [data-move], [data-armed]")) {
      one.toggleAttribute("data-armed", isArmed && one === tapped);
    }
    // A finger cannot hover, so a tap on a card says what pointing at it would.
    const told = preview?.words ?? (isArmed ? "" : tapped?.querySelector("title")?.textContent) ?? "";
    words.textContent = isArmed ? `${words.dataset.again} ${told}` : told;
  }

  isPlayable(element) {
    return Boolean(element?.matches("[data-move], .free:not(.forbidden)") && this.moveOf(element));
  }

  play(element) {
    if (!this.isPlayable(element)) return;
    this.surface.send({ do: "move", move: this.moveOf(element) });
    this.card = this.pointed = null;
    this.show();
  }

  click(event) {
    const inHand = event.target.closest("[data-hand]");
    const tapped = this.isTouch && event.target.closest(TAPPED_TWICE);
    this.usesKeys = event.detail === 0 && !this.isTouch;
    if (this.hasJustDropped) return;
    if (inHand) {
      this.select(inHand.dataset.hand);
      if (this.usesKeys) this.root.querySelector("[data-cell].free")?.focus();
    } else if (tapped) {
      // The first tap shows what the move would do, and the second makes it.
      tapped === this.pointed ? this.play(tapped) : this.point(tapped);
    } else if (event.detail < 2) {
      this.play(event.target.closest("[data-cell].free, [data-move]"));
    }
  }

  key(event) {
    const { cell, hand } = event.target.dataset ?? {};
    const step = ARROWS[event.key];
    this.isTouch = false;
    if (cell && step) {
      const column = String.fromCharCode(cell.charCodeAt(0) + step[0]);
      this.root.querySelector(`[data-cell="${column}${Number(cell[1]) + step[1]}"]`)?.focus();
    } else if (hand && step) {
      event.target[step[0] + step[1] < 0 ? "previousSibling" : "nextSibling"]?.focus();
    } else if (cell && ["Enter", " "].includes(event.key)) {
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else if (cell && event.key === "Escape") {
      this.root.querySelector('[aria-pressed="true"]')?.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  grab(event) {
    const button = event.target.closest("[data-hand]");
    this.isTouch = event.pointerType === "touch";
    if (button && event.button === 0) this.held = { button, x: event.clientX, y: event.clientY };
  }

  under(event) {
    return this.root.getRootNode().elementFromPoint(event.clientX, event.clientY);
  }

  drag(event) {
    const held = this.held;
    if (!held) return;
    if (!event.buttons) return this.release();
    if (!held.copy) {
      if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < DRAG_PIXELS) return;
      this.select(held.button.dataset.hand);
      this.root.setPointerCapture(event.pointerId);
      held.copy = held.button.firstChild.cloneNode(true);
      held.copy.classList.add("dragged");
      this.root.parentNode.append(held.copy);
    }
    held.copy.style.translate = `${event.clientX}px ${event.clientY}px`;
    this.point(this.under(event));
  }

  drop(event) {
    if (this.held?.copy) {
      this.play(this.under(event)?.closest("[data-cell].free"));
      this.hasJustDropped = true;
      setTimeout(() => (this.hasJustDropped = false));
    }
    this.release();
  }

  release() {
    this.held?.copy?.remove();
    this.held = null;
  }
}
