"""Colours, icons and the measures that all the pictures share."""

from engines.nehemiah.views import Effect, Power
from render.kit import WIDTH

MARGIN = 8
GAP = 8
INNER = WIDTH - 2 * MARGIN
RADIUS = 12

STONE = "#dfc9a0"
LANE = "#c2a26c"
"""The tower that a column's cards lie on."""
GROUND = "#262d17"
SKY = "#f2b662"
SUNLIGHT = "#fff3cb"
PARCHMENT = "#fdf7e7"
SPENT = "#d6cfc1"
"""The ground of a card whose worker is exhausted."""
OLIVE = "#39431f"
SUN = "#f3cd6b"
UMBER = "#33241a"
FAINT = "#54422d"
NEUTRAL = "#a39e95"

COLOURS = {
    Effect.WOOD: "#6f4420",
    Effect.GOLD: "#875f00",
    Effect.WALL: "#9c4426",
    Effect.TEMPLE: "#4d4788",
    Effect.GUARD: "#35586a",
    Effect.GATE: "#55661f",
    Effect.REFRESH: "#1d6a58",
    Effect.USE: "#7d3560",
}
ICONS = {Effect.WALL: "wall", Effect.GUARD: "shield-sword", Effect.REFRESH: "autorenew", Effect.USE: "target"}
PORTRAITS = {
    Power.BENEFACTOR: "hand-coin",
    Power.GATEKEEPER: "key-variant",
    Power.PRIEST: "fire",
    Power.FORESTER: "axe",
    Power.TREASURER: "treasure-chest",
    Power.SCRIBE: "feather",
    Power.ARCHITECT: "math-compass",
    Power.RECRUITER: "account-plus",
    Power.OVERSEER: "eye",
    Power.FOREMAN: "swap-horizontal-bold",
    Power.GUIDE: "sign-direction",
    Power.HERALD: "bugle",
    Power.TASKMASTER: "hammer",
    Power.ENVOY: "handshake",
    Power.GOVERNOR: "crown",
}
