// A switch between the channel, its threads and the viewer's DMs. The viewer and the place outlast a reload.
{
  const send = window.fetch;
  window.fetch = (address, options) => {
    const body = JSON.stringify({ viewer_id: sessionStorage.getItem("viewer") });
    return send(address, address === "/api/pages" ? { ...options, body } : options);
  };

  const here = () => (state.snapshot?.place.inDms ? "dm" : state.snapshot?.place.thread ?? "");
  const go = (viewer, place) => dispatch("viewer", { viewer_id: `${place}:${viewer}` });
  const places = Object.assign(document.createElement("nav"), { id: "places", ariaLabel: "Place" });
  const [channel, dms] = ["Server", "DMs"].map((textContent, inDms) => {
    const button = Object.assign(document.createElement("button"), { textContent, className: "toolbar-button" });
    button.addEventListener("click", () => state.viewerId && go(state.viewerId, inDms ? "dm" : ""));
    return places.appendChild(button);
  });
  const threads = places.appendChild(Object.assign(document.createElement("select"), { ariaLabel: "Thread", hidden: true }));
  document.getElementById("toolbar").prepend(places);

  let shown;
  addEventListener("demo-render", () => {
    const { viewerId, place } = state.snapshot;
    if (shown !== (shown = `${here()}:${viewerId}`)) {
      sessionStorage.setItem("viewer", shown);
      ui.timeline.scrollTop = ui.timeline.scrollHeight;
      timeline.begin();  // simcord notes here that it is at the newest line, and then keeps to it.
    }
    if (place.inDms) sessionStorage.setItem(`read:${viewerId}`, place.newestDm);
    [channel.ariaPressed, dms.ariaPressed] = [!here(), place.inDms];
    if (threads.length !== place.threads.length + 1) {
      threads.replaceChildren(new Option("Threads", ""), ...place.threads.map(([id, name]) => new Option(name, id)));
    }
    [threads.value, threads.hidden] = [place.thread, !place.threads.length];
    dms.toggleAttribute("data-unread", place.newestDm > (sessionStorage.getItem(`read:${viewerId}`) ?? ""));
  });

  addEventListener("change", (event) => {
    if (event.target !== ui.viewer && event.target !== threads) return;
    event.stopPropagation();
    go(ui.viewer.value, event.target === threads ? threads.value : here());
  }, true);

  // A panel's link to its table would open the real Discord.
  addEventListener("click", (event) => {
    const link = event.target.closest?.('a[href^="https://discord.com/channels/"]');
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    const [thread = ""] = state.snapshot.place.threads.find(([id]) => link.href.split("/").includes(id)) ?? [];
    if (thread !== here()) go(state.viewerId, thread);
    else document.querySelector("[data-table]")?.scrollIntoView();
  }, true);
}
