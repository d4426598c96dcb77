"""What income steps and milestone markers come to, in words that buttons and pictures share."""

from engines.core import count
from engines.nucleum.components.box import INCOME_BONUSES, NucleumBox
from engines.nucleum.components.schema import Milestone
from engines.nucleum.components.terms import amounts_text


def track_pay(box: NucleumBox, track: int, marker: int) -> str:
    """The most that one track pays with its marker on this space."""
    tracks, space = box.parts.income, marker - 1
    return (
        amounts_text(thaler=tracks.thaler[space], vp=tracks.thaler_vp[space]),
        amounts_text(workers=tracks.workers[space], vp=tracks.workers_vp[space]),
        amounts_text(vp=tracks.vp[space], none="0 VP"),
    )[track]


def step_outlook(box: NucleumBox, track: int, marker: int, steps: int) -> list[str]:
    """What a Recharge would pay after these steps or, where that stays the same, how far off the next rise is."""
    last = box.last_income_space
    space, was = min(marker + steps, last), track_pay(box, track, marker)
    rises = [each for each in range(marker + 1, last + 1) if track_pay(box, track, each) != was]
    parts = []
    if rises and rises[0] <= space:
        pay = track_pay(box, track, space)
        first = next(each for each in rises if track_pay(box, track, each) == pay)
        parts.append(f"Rises to {pay}, with {count(box.parts.income.under_slot[first - 1], 'tile')} played")
    elif rises:
        parts.append(f"No rise yet: {track_pay(box, track, rises[0])} after {count(rises[0] - space, 'more step')}")
    if beyond := marker + steps - space:
        parts.append(f"{beyond} VP now")
    if space > marker and last - space < len(INCOME_BONUSES):
        parts.append(f"{INCOME_BONUSES[space - last - 1]} VP at the end")
    return parts or [f"Stays at {was}"]


def marker_outlook(box: NucleumBox, achievements: int, reach: int) -> str:
    """Where a Recharge would put the marker, which is at most on space `reach`."""
    if reach:
        return f"Milestone marker up to space {reach}"
    if not achievements:
        return "No achievements: marker on 0, −3 VP"
    reason = "Your tiers in reach are taken" if achievements >= min(box.tier_of) else "Too few achievements"
    return f"{reason}: marker on 0, −3 VP"


def milestone_standing(milestone: Milestone, reached: int) -> str:
    """Gives "you have 5, so 2 pairs"."""
    if milestone.per == 1:
        return f"you have {reached}"
    return f"you have {reached}, so {count(reached // milestone.per, 'pair' if milestone.per == 2 else 'set')}"
