// The cards on the board, and how a move plays out on them, beat by beat.

const TURNING_MS = 480;
const SLIDING_MS = 420;
const BEAT_MS = { duel: 850, slide: 520, other: 330 };

class Pieces {
  constructor(surface) {
    this.surface = surface;
    this.root = surface.root;
    this.drawn = new WeakMap();
  }

  update(data) {
    const board = data.board;
    if (!board) return;
    const isNewMoment = board.key !== this.key;
    const follows = board.after === this.key;
    this.board = board;
    this.key = board.key;
    if (!isNewMoment && this.timer) return;
    clearTimeout(this.timer);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.play(isNewMoment && follows && !isCalm ? [...board.beats] : []);
  }

  play(beats) {
    const beat = beats.shift();
    this.root.classList.toggle("playing-out", Boolean(beat));
    for (const holder of this.root.querySelectorAll("[data-piece]")) {
      const cell = holder.dataset.piece;
      this.draw(holder, beat?.pieces[cell] ?? this.board.pieces[cell] ?? "");
      if (beat?.slides[cell]) this.slide(holder, beat.slides[cell]);
    }
    const marks = this.root.querySelector(".beat-marks");
    if (marks) marks.innerHTML = beat?.marks ?? "";
    this.timer = beat && setTimeout(() => this.play(beats), this.length(beat));
    if (!beat && this.board.awaitsBot && this.askedAt !== this.surface.data.at) {
      const at = (this.askedAt = this.surface.data.at);
      setTimeout(() => this.surface.deliver({ do: "bot", at }), BEAT_MS.other);
    }
  }

  length(beat) {
    if (beat.marks) return BEAT_MS.duel;
    return Object.keys(beat.slides).length ? BEAT_MS.slide : BEAT_MS.other;
  }

  slide(holder, [x, y]) {
    for (const entrance of holder.getAnimations({ subtree: true })) entrance.cancel();
    holder.animate({ translate: [`${x}px ${y}px`, "0px 0px"] }, { duration: SLIDING_MS, easing: "ease-out" });
  }

  draw(holder, markup) {
    if ((this.drawn.get(holder) ?? "") === markup) return;
    const old = holder.querySelector(".card")?.dataset;
    holder.innerHTML = markup;
    this.drawn.set(holder, markup);
    const card = holder.querySelector(".card");
    if (!card || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    if (!old || old.card !== card.dataset.card) {
      card.animate({ opacity: [0.4, 1], scale: [1.14, 1] }, 160);
      return;
    }
    const timing = { duration: TURNING_MS, delay: 200, fill: "backwards", easing: "ease-in-out" };
    const degrees = [0, 90, 180, -90][(card.dataset.turn - old.turn + 4) % 4];
    card.querySelector(".body").animate({ fill: [old.fill, card.dataset.fill] }, timing);
    if (!degrees) return;
    card.querySelector(".turning").animate({ rotate: [`${degrees}deg`, "0deg"] }, timing);
    for (const upright of card.querySelectorAll(".upright")) {
      upright.animate({ rotate: [`${-degrees}deg`, "0deg"] }, timing);
    }
  }
}
