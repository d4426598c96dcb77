// A switch between the channel and the viewer's DMs. The viewer and the place outlast a reload.
{
  const send = window.fetch;
  window.fetch = (address, options) => {
    const body = JSON.stringify({ viewer_id: sessionStorage.getItem("viewer") });
    return send(address, address === "/api/pages" ? { ...options, body } : options);
  };

  const named = (viewer, inDms) => (inDms ? "dm:" : "") + viewer;
  const go = (viewer, inDms) => dispatch("viewer", { viewer_id: named(viewer, inDms) });
  const places = Object.assign(document.createElement("nav"), { id: "places", ariaLabel: "Place" });
  const [channel, dms] = ["Server", "DMs"].map((textContent, inDms) => {
    const button = Object.assign(document.createElement("button"), { textContent, className: "toolbar-button" });
    button.addEventListener("click", () => state.viewerId && go(state.viewerId, inDms));
    return places.appendChild(button);
  });
  document.getElementById("toolbar").prepend(places);

  let shown;
  addEventListener("demo-render", () => {
    const { viewerId, place } = state.snapshot;
    if (shown !== (shown = named(viewerId, place.inDms))) {
      sessionStorage.setItem("viewer", shown);
      ui.timeline.scrollTop = ui.timeline.scrollHeight;
      timeline.begin();  // simcord notes here that it is at the newest line, and then keeps to it.
    }
    if (place.inDms) sessionStorage.setItem(`read:${viewerId}`, place.newestDm);
    [channel.ariaPressed, dms.ariaPressed] = [!place.inDms, place.inDms];
    dms.toggleAttribute("data-unread", place.newestDm > (sessionStorage.getItem(`read:${viewerId}`) ?? ""));
  });

  addEventListener("change", (event) => {
    if (event.target !== ui.viewer) return;
    event.stopPropagation();
    go(ui.viewer.value, state.snapshot?.place.inDms);
  }, true);

  // A panel's link to its table would open the real Discord.
  addEventListener("click", (event) => {
    if (!event.target.closest?.('a[href^="https://discord.com/channels/"]')) return;
    event.preventDefault();
    event.stopPropagation();
    if (state.snapshot.place.inDms) go(state.viewerId, false);
    else document.querySelector("[data-table]")?.scrollIntoView();
  }, true);
}
