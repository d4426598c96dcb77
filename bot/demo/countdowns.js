// Discord's client runs a countdown by itself. simcord writes it once, when the message is drawn.
{
  const UNITS = [["week", 604800], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  const RELATIVE = /^(in |now$|tomorrow$|yesterday$|next |last )| ago$/;
  const words = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });

  function tick() {
    if (!state.snapshot) return;
    const { profile, publication } = state.snapshot;
    const now = Date.parse(profile.presentationTime) + Date.now() - Date.parse(publication.publishedAt);
    for (const time of document.querySelectorAll("time.discord-timestamp")) {
      if (!RELATIVE.test(time.textContent)) continue;
      const seconds = (Date.parse(time.dateTime) - now) / 1000;
      const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS.at(-1);
      const text = words.format(Math.round(seconds / length), unit);
      if (time.textContent !== text) time.textContent = text;
    }
  }
  setInterval(tick, 250);
  addEventListener("demo-render", tick);
}
