// Runs a command that was typed out in full. simcord takes one only from its list, and would post the rest as chat.
{
  const form = document.getElementById("channel-composer");
  const problem = Object.assign(document.createElement("p"), { id: "command-problem", role: "alert" });
  form.prepend(problem);
  form.addEventListener("input", () => { problem.textContent = ""; });

  const same = (one, other) => String(one).toLowerCase() === other.toLowerCase();

  function valueOf(option, typed) {
    const choices = option.choices.length ? option.choices : {
      boolean: [true, false].map((value) => ({ name: String(value), value })),
      user: state.snapshot.viewers.map((viewer) => ({ name: viewer.name, value: viewer.id })),
    }[option.type];
    if (choices) {
      const choice = choices.find((each) => same(each.name, typed.replace(/^@/, "")) || same(each.value, typed));
      if (!choice) throw new Error(`For ${option.name}, choose one of: ${choices.map((each) => each.name).join(", ")}.`);
      return option.type === "integer" ? String(choice.value) : choice.value;
    }
    if (option.type === "string" || (option.type === "integer" && /^\d+$/.test(typed))) return typed;
    if (option.type === "integer") throw new Error(`For ${option.name}, type a whole number.`);
    throw new Error(`To fill in ${option.name}, pick the command from the list that / opens.`);
  }

  // Words without a name fill the options in their order, and the last option takes the rest.
  function optionsOf(command, text) {
    const names = command.options.map((option) => option.name);
    const [unnamed, ...named] = names.length ? text.split(new RegExp(`(?:^|\\s)(${names.join("|")}):`)) : [text];
    const typed = new Map();
    while (named.length) typed.set(named.shift(), named.shift().trim());
    const [words, free] = [unnamed.split(/\s+/).filter(Boolean), names.filter((name) => !typed.has(name))];
    for (const name of free) {
      if (words.length) typed.set(name, words.splice(0, name === free.at(-1) ? Infinity : 1).join(" "));
    }
    if (words.length) throw new Error(`/${command.invocation} has no option for “${words.join(" ")}”.`);
    const missing = command.options.find((option) => option.required && !typed.get(option.name));
    if (missing) throw new Error(`/${command.invocation} needs the option ${missing.name}.`);
    const given = command.options.filter((option) => typed.get(option.name));
    return Object.fromEntries(given.map((option) => [option.name, valueOf(option, typed.get(option.name))]));
  }

  async function run(text) {
    const { entries } = await request("/api/commands");
    const command = entries.find((each) => `${text} `.toLowerCase().startsWith(`/${each.invocation} `));
    if (!command) throw new Error("There is no such command here. Type / for the list.");
    const options = optionsOf(command, text.slice(command.invocation.length + 1));
    dispatch("run_command", {
      command_id: command.commandId, path: command.path, schema_fingerprint: command.schemaFingerprint, options,
    });
    ui.composer.value = "";
    ui.composer.dispatchEvent(new Event("input", { bubbles: true }));
  }

  addEventListener("submit", (event) => {
    const text = ui.composer.value.trim();
    if (event.target !== form || !ui.composer.isConnected || !text.startsWith("/")) return;
    event.preventDefault();
    event.stopPropagation();
    run(text).catch((error) => { problem.textContent = error.message; });
  }, true);
}
