// Added to simcord's page, which rebuilds a message whenever it changes.
{
  // A button that is rebuilt between press and release gets no click, so updates wait while one is held.
  let released = Promise.resolve();
  addEventListener("pointerdown", () => {
    released = new Promise((resolve) => {
      addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
      setTimeout(resolve, 1000);
    });
  }, true);
  const request = window.fetch;
  window.fetch = async (address, options) => {
    const response = await request(address, options);
    if (address === "/api/state") await released;
    return response;
  };

  // The newest table message is the one that the style sheet keeps in view.
  function markTable() {
    const labels = (message) => [...message.querySelectorAll(".component-button")].map((each) => each.textContent);
    const messages = [...document.querySelectorAll("article[data-message-id]")];
    const table = messages.findLast((each) => /Your hand.*Board/s.test(labels(each).join()));
    for (const message of messages) message.toggleAttribute("data-table", message === table);
  }

  // Until a new picture has loaded, hold its place and show the one that was there.
  const shown = new Map();
  function holdPictures() {
    for (const message of document.querySelectorAll("[data-message-id]")) {
      message.querySelectorAll("img.gallery-image:not([data-held])").forEach((image, index) => {
        const place = `${message.dataset.messageId}:${index}`;
        const [width, height] = [image.getAttribute("width"), image.getAttribute("height")];
        if (!width) return;
        image.dataset.held = "";
        image.parentElement.style.setProperty("--ratio", width / height);
        if (message.hasAttribute("data-table")) message.scrollTop = message.scrollHeight;
        const old = shown.get(place);
        if (old?.complete && old.naturalWidth) {
          const still = Object.assign(document.createElement("canvas"), { width, height });
          still.getContext("2d").drawImage(old, 0, 0, width, height);
          image.before(still);
          image.addEventListener("load", () => still.remove());
        }
        image.addEventListener("load", () => shown.set(place, image));
      });
    }
  }

  // simcord calls this between rebuilding the messages and measuring them. Any later, the page would have jumped, and
  // closed a menu that was just opened.
  queueMicrotask(() => {
    const update = modal.update;
    modal.update = (...all) => {
      markTable();
      holdPictures();
      dispatchEvent(new Event("demo-render"));
      return update(...all);
    };
  });

  // simcord keeps a menu's last pick across edits, and ignores that pick the next time. Discord shows what the bot sent.
  queueMicrotask(() => {
    const renderOptions = selections.renderOptions;
    selections.renderOptions = (modal) => {
      const options = renderOptions(modal);
      const renewed = new Set();
      const keepsPick = (key) => modal || renewed.has(key) || state.dropdown?.key === key || state.snapshot?.candidates?.[key];
      return {
        ...options,
        draftValue: (key) => (keepsPick(key) ? options.draftValue(key) : undefined),
        onInit(key, values) {
          options.onInit(key, values);
          options.onReconcileDraft(key, values);
          renewed.add(key);
        },
      };
    };
  });

  // An answer that arrives below the fold would otherwise look like no answer.
  const jump = document.getElementById("new-messages");
  new MutationObserver(() => jump.hidden || jump.click()).observe(jump, { attributeFilter: ["hidden"] });

  document.title = "Tablekeeper demo";
}
