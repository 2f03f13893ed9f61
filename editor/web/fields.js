// A `data-field` shows a value of the server's, and sends each change.
// A `data-setting`, such as a brush, lives in the browser, and goes along with every click.

const TYPING_PAUSE_MS = 100;

class Fields {
  constructor(surface) {
    this.surface = surface;
    this.root = surface.root;
    this.serials = {};
    this.root.addEventListener("input", ({ target }) => {
      const { field, setting, selects } = target.dataset;
      // What is typed beside a list is its last option, so the list always names what a click will use.
      const list = selects && this.root.querySelector(`[data-setting=${selects}]`);
      if (list) surface.settings[selects] = list.value = list.options[list.length - 1].value;
      if (setting) surface.settings[setting] = target.value;
      if (field && target.type === "number") target.isBeingTyped = true;
      else if (field) this.report(target, TYPING_PAUSE_MS * /^text|range|color/.test(target.type));
    });
    this.root.addEventListener("change", ({ target }) => target.isBeingTyped && this.report(target, 0));
    this.root.addEventListener("focusin", ({ target }) => target.inputMode === "numeric" && target.select());
    this.root.addEventListener("focusout", ({ target }) => target.inputMode === "numeric" && (target.value ||= target.dataset.value));
    this.root.addEventListener("click", ({ target }) => target.dataset.copy && this.copy(target));
    this.root.addEventListener("beforetoggle", ({ target }) => this.place(target), true);
  }

  report(input, pause) {
    input.isBeingTyped = false;
    const value = input.type === "checkbox" ? input.checked : input.value;
    this.serials[input.dataset.field] = this.surface.send({ do: "set", field: input.dataset.field, value }, pause);
  }

  async copy(button) {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = button.dataset.copied;
  }

  place(menu) {
    const opener = menu.popover && this.root.querySelector(`[popovertarget=${menu.id}]`)?.getBoundingClientRect();
    if (opener) menu.style.inset = `${opener.bottom + 4}px auto auto ${Math.max(8, opener.right - 200)}px`;
  }

  update() {
    for (const input of this.root.querySelectorAll("[data-field]")) {
      const { field, value } = input.dataset;
      // A number on a card is briefly empty while another is typed.
      const isEmptied = input.inputMode === "numeric" && !input.value && input.matches(":focus");
      if (input.isBeingTyped || isEmptied || !this.surface.hasHeard(this.serials[field])) continue;
      if (input.type === "checkbox") input.checked = value === "True";
      else if (input.value.trim() !== value.trim()) input.value = value;
    }
    const settings = this.surface.settings;
    for (const input of this.root.querySelectorAll("[data-setting]")) {
      const wanted = settings[input.dataset.setting];
      const isOffered = !input.options || [...input.options].some(({ value }) => value === wanted);
      const value = wanted !== undefined && isOffered ? wanted : input.dataset.value;
      if (input.value !== value) input.value = value;
      settings[input.dataset.setting] = input.value;
    }
  }
}
