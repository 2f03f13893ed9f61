// What must come into view: a sheet that was asked for, and the end of the match.

class Sheets {
  constructor(surface) {
    this.root = surface.root;
    this.root.addEventListener("click", ({ target }) => {
      const name = target.closest("[data-opens]")?.dataset.opens;
      if (name) this.root.querySelector(`[data-sheet="${name}"]`)?.showModal();
      // A click beside a sheet lands on the dialog itself.
      else if (target.matches("dialog, [data-closes]")) target.closest("dialog").close();
    });
  }

  update() {
    const ending = this.root.querySelector(".table:not(.compact) .ending");
    const [hasJustEnded, hasJustBegun] = [ending && !this.hadEnded, !ending && this.hadEnded];
    this.hadEnded = Boolean(ending);
    if (!hasJustEnded && !hasJustBegun) return;
    for (const sheet of hasJustEnded ? this.root.querySelectorAll("dialog[open]") : []) sheet.close();
    this.root.querySelector(".table:not(.compact) .seats")?.scrollIntoView({ block: "nearest" });
    ending?.scrollIntoView({ block: "nearest" });
  }
}
