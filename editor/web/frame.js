// Mends to Streamlit's own frame: its address, its English words, and its menu on a phone.

class Frame {
  constructor() {
    this.words = new Map();
    new MutationObserver(() => this.translate()).observe(document.body, { childList: true, subtree: true });
    addEventListener("click", ({ target }) => {
      if (target.closest?.("[data-testid=stSidebarNavLink]")) {
        setTimeout(() => document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click());
      }
    }, true);
  }

  // Streamlit would add a step to the history for this, and Back would lead nowhere.
  update({ address, words }) {
    this.words = new Map(Object.entries(words));
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(address)) {
      value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
    }
    if (url.href !== location.href) history.replaceState(history.state, "", url);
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
