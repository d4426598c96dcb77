"""The emoji that stands for each resource and action. The painter draws our own sign for each."""

from engines.nucleum.components.schema import Kind, Verb

THALER, WORKER, URANIUM, ACHIEVEMENT, POINTS = "🪙", "👷", "☢️", "🏅", "🏆"
RAILWAY, RECHARGE, TECHNOLOGY, DONE, DIRECTIVE, NUCLEUM = "🚂", "🔄", "🔬", "✅", "✳️", "⚛️"
VERBS = {
    Verb.URBANIZE: "🏘️",
    Verb.INDUSTRIALIZE: "🛠️",
    Verb.DEVELOP: "🧩",
    Verb.CONTRACT: "📜",
    Verb.ENERGIZE: "⚡",
    Verb.SUBSIDIZE: "🎁",
}
KINDS = {Kind.RESIDENCE: "🏠", Kind.FACTORY: "🏭", Kind.LABORATORY: "🧪", Kind.MINE: "⛏️", Kind.TURBINE: "🌀"}
POWER = VERBS[Verb.ENERGIZE]
TRACK_SIGNS = (THALER, WORKER, POINTS)
