// A surface shows HTML that Python wrote, and sends back what the user does on it.

function morphAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && !old.popover) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// Makes one tree like another while keeping its nodes, and with them focus and scrolling.
// The children of a `data-keep` element belong to a script, and are left alone.
function morph(target, source) {
  const olds = [...target.childNodes];
  const news = [...source.childNodes];
  news.forEach((fresh, index) => {
    const old = olds[index];
    if (!old) {
      target.append(fresh);
    } else if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) {
      old.replaceWith(fresh);
    } else if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.data !== fresh.data) old.data = fresh.data;
    } else if (!old.isEqualNode(fresh)) {
      morphAttributes(old, fresh);
      if (!("keep" in old.dataset)) morph(old, fresh);
    }
  });
  olds.slice(news.length).forEach((old) => old.remove());
}

// A form with a key outlives a change of layout, since someone may be typing in it.
function morphAroundForms(root, source) {
  const forms = () => [...root.querySelectorAll("form[data-key]")];
  const olds = forms();
  const focused = root.getRootNode().activeElement;
  morph(root, source);
  for (const fresh of forms()) {
    const old = olds.find((form) => !form.isConnected && form.dataset.key === fresh.dataset.key);
    if (!old) continue;
    morphAttributes(old, fresh);
    morph(old, fresh);
    fresh.replaceWith(old);
    if (old.about) old.closest("details")?.setAttribute("open", "");
    if (old.contains(focused)) focused.focus({ preventScroll: true });
  }
}

class Surface {
  constructor(root, deliver, Behaviours) {
    this.root = root;
    this.deliver = deliver;
    this.settings = {};
    this.behaviours = Behaviours.map((Behaviour) => new Behaviour(this));
    root.addEventListener("click", (event) => {
      const sender = event.target.closest("[data-send]");
      // The second click of a double click would land on whatever the first one brought.
      if (sender && (event.detail < 2 || "repeats" in sender.dataset)) {
        this.send(JSON.parse(sender.dataset.send));
      } else if (event.detail >= 2 && event.target.closest("form button")) {
        event.preventDefault();
      }
    });
    // The table moves on while someone types, and what they write is about what they saw then.
    root.addEventListener("input", ({ target: { form } }) => form && (form.about ??= form.dataset.about));
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit(event.target);
    });
  }

  // The form is emptied at once, so that the user can type on. What is refused comes back.
  async submit(form) {
    const fields = Object.fromEntries(new FormData(form));
    const about = form.about ?? form.dataset.about;
    form.reset();
    form.about = null;
    if ((await this.send({ do: form.dataset.form, about, ...fields })) !== false) return;
    form.about = about;
    for (const [name, value] of Object.entries(fields)) {
      const field = form.elements[name];
      field.value = field.type?.startsWith("text") ? value + field.value : value;
    }
  }

  // `at` names the moment that the user saw, so that a stale message can be turned away.
  send(message, pause = 0) {
    const marking = message.do === "step" && this.root.querySelector("form.marking");
    if (marking) marking.about = null;
    return this.deliver({ ...this.settings, ...message, at: this.data.at }, pause);
  }

  // Only the log scrolls, and only when another step is chosen. It has no size until the page is drawn.
  showStepInLog(tries = 40) {
    const step = this.root.querySelector(".beat.shown");
    if (!step || step.dataset.send === this.stepShown) return (this.stepShown = step?.dataset.send);
    const [line, log] = [step, step.closest(".log")].map((node) => node.getBoundingClientRect());
    if (!log.height) return tries && setTimeout(() => this.showStepInLog(tries - 1), 50);
    this.stepShown = step.dataset.send;
    if (line.top < log.top || line.bottom > log.bottom) step.closest(".log").scrollTop += line.top - log.top - log.height / 3;
  }

  update(data) {
    const isNewMarkup = data.html !== this.data?.html;
    this.data = data;
    if (isNewMarkup) {
      const template = document.createElement("template");
      template.innerHTML = data.html;
      morphAroundForms(this.root, template.content);
      this.showStepInLog();
    }
    this.behaviours.forEach((behaviour) => behaviour.update(data));
    clearTimeout(this.poll);
    if (data.poll) {
      this.poll = setTimeout(() => this.root.isConnected && this.send({ do: "poll" }), data.poll);
    }
  }
}
