"""Nocturion's colours and icons."""

from engines.nocturion.views import Does, Timing
from render.kit import WIDTH

HEIGHT = WIDTH
MARGIN = 12
INNER = WIDTH - 2 * MARGIN
GAP = 8

NIGHT = "#120f1c"
SKY = "#2a1f4d"
GROUND = "#1f1a31"
STONE = "#342c50"
EDGE = "#554a7c"
BONE = "#f4eee0"
MIST = "#c3badb"
GILT = "#f0c95c"
BLOOD = "#ff9aa2"
WINE = "#4a1a2c"
PARCHMENT = "#eadfc4"
SEPIA = "#2a2018"

RESOURCE_COLOURS = ("#b4bfcc", "#c48a4a", "#72c776", "#b995f5", "#f27b76", "#f5d253")
RESOURCE_ICONS = ("anvil", "pine-tree", "bow-arrow", "wizard-hat", "chess-knight", "gold")
SEASON_COLOURS = ("#2f4f7d", "#2c5e40", "#735a17", "#7a3626")
SEASON_ICONS = ("snowflake", "flower", "white-balance-sunny", "leaf-maple")
HOUSE_COLOURS = ("#24513c", "#64490f", "#274a78", "#552668")
HOUSE_ICONS = ("snake", "scale-balance", "weather-lightning", "weather-night")

TIMING_ICONS = {
    Timing.INSTANT: "lightning-bolt",
    Timing.DISCARD: "fire",
    Timing.ON_SUMMON: "orbit",
    Timing.ON_GATHER: "basket",
    Timing.REACTION: "shield-half-full",
}
EFFECT_ICONS = {
    Does.GAIN: "sack", Does.CHOOSE: "sack", Does.ECHO: "sack", Does.FORAGE: "sack", Does.STEAL: "hand-back-right",
    Does.EXCHANGE: "swap-horizontal", Does.SELL: "hand-coin", Does.POINTS: "star-four-points",
    Does.HOARD: "treasure-chest", Does.KIN: "paw", Does.ROLL: "dice-multiple", Does.TURN_DIE: "dice-multiple",
    Does.HAMMER: "hammer", Does.CHURCH: "trophy", Does.CURSE: "skull", Does.CLEANSE: "candle",
    Does.CANCEL: "shield-half-full", Does.PORTAL: "orbit", Does.SUMMON: "orbit", Does.SEARCH: "magnify",
    Does.CASH_IN: "hand-coin", Does.EXHAUST: "sleep", Does.REFRESH: "autorenew", Does.REFRESH_OR_EXHAUST: "autorenew",
    Does.EQUIP: "diamond-stone", Does.EXTRA_DIE: "dice-multiple",
}  # fmt: skip

# By name, so that a custom file's own cards get the plain emblem.
_LOCATIONS = {
    "Farm": "barn", "Lumber Mill": "saw-blade", "Warehouse": "warehouse", "Foundry": "factory", "Church": "church",
    "Barracks": "shield-sword", "Graveyard": "grave-stone", "Mage Tower": "chess-rook", "Wild Grove": "forest",
    "Watchtower": "tower-fire", "Market": "storefront", "Tavern": "glass-mug-variant",
}  # fmt: skip
_BEASTS = {
    "Hatchling Dragon": "egg-easter", "Gazer": "eye", "Green Hunter": "spider", "Pale Unicorn": "unicorn-variant",
    "Storm Griffin": "weather-lightning", "Bridge Ogre": "bridge", "Timber Troll": "axe", "Rust Golem": "wall",
    "Barrow Wight": "coffin", "Gloom Stag": "weather-fog", "Mana Moth": "butterfly", "Hoard Wyrm": "snake",
    "Harpy": "feather", "Gargoyle": "emoticon-devil", "Shade Hound": "dog", "Carrion Crow": "bird",
    "Mimic": "treasure-chest", "Banshee": "ghost", "Ash Phoenix": "fire", "Elder Treant": "tree",
    "Basilisk": "eye-circle", "Kelpie": "horse-variant", "Plague Rat": "rodent", "Goblin Pedlar": "sack",
    "Marsh Wisp": "creation", "Vampire Bat": "bat", "Iron Wyvern": "sword-cross", "Moon Owl": "owl",
}  # fmt: skip


def location_icon(name: str) -> str:
    return _LOCATIONS.get(name, "castle")


def beast_icon(name: str) -> str:
    return _BEASTS.get(name, "paw")
