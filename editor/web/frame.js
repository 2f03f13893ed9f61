// Mends to Streamlit's own frame: its address, its English words, and its menu on a phone.

class Frame {
  constructor() {
    this.words = new Map();
    this.address = {};
    new MutationObserver(() => {
      this.translate();
      this.keepAddress();
    }).observe(document.body, { childList: true, subtree: true });
    addEventListener("click", ({ target }) => {
      if (target.closest?.("[data-testid=stSidebarNavLink]")) {
        setTimeout(() => document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click());
      }
    }, true);
  }

  update({ address, words }) {
    this.words = new Map(Object.entries(words));
    this.address = address;
    this.translate();
    this.keepAddress();
  }

  // Streamlit drops these at each page, and to set them it adds a step to the history.
  keepAddress() {
    const url = new URL(location.href);
    const outdated = Object.entries(this.address).filter(([name, value]) => (url.searchParams.get(name) ?? "") !== value);
    for (const [name, value] of outdated) {
      value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
    }
    if (outdated.length) history.replaceState(history.state, "", url);
  }

  translate() {
    for (const part of document.querySelectorAll("[role=listbox], [role=dialog]")) {
      const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const ours = this.words.get(texts.currentNode.data);
        if (ours) texts.currentNode.data = ours;
      }
    }
  }
}
