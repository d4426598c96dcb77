"""Each move off the map as a person reads it: what it costs and what it gives."""

from engines.core import Choice, Tone, capitalized, who
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components import signs
from engines.nucleum.components.box import MINES, contract_tag
from engines.nucleum.components.outlooks import marker_outlook, milestone_standing, step_outlook
from engines.nucleum.components.schema import Verb
from engines.nucleum.components.terms import (
    TRACKS,
    action_text,
    amounts_text,
    as_income,
    gain_text,
    milestone_text,
    progress_text,
    tally_noun,
    technology_text,
    verb_text,
)
from engines.nucleum.rules import contracts, recharge, scoring, turns
from engines.nucleum.rules.tallies import contract_progress, tally
from engines.nucleum.rules.technologies import technologies_of
from engines.nucleum.text.consequences import price_of, ready_contracts
from engines.nucleum.text.fitting import label
from engines.nucleum.text.sites import SiteLabeller

NO_USE = "no use now"
_MOST_TILE_BUTTONS = 10


class Labeller(SiteLabeller):
    def choice(self, move: m.NucleumMove) -> Choice:
        box, player, offer = self.box, self.player, self.offer
        match move:
            case m.ChooseExperiment(index):
                experiment, tag = box.parts.experiments[index], str(index + 1)
                goals = (f"Aims for {tally_noun(each.goal.tally)}" for each in experiment.technologies if each.goal)
                return offer(move, f"{tag} {experiment.name}", *goals, at=(f"experiment:{index}", tag))
            case m.PlayTile() | m.PickRailway():
                return self.tile(move)
            case m.Recharge():
                return self.recharge(move)
            case m.PickAction(index):
                action = self.state.action(player, index)
                text = label(action_text(action), verb_text(action))
                return offer(move, text, emoji=signs.VERBS[action.do], tone=Tone.PRIMARY)
            case m.Subsidize():
                return self.subsidy(move)
            case m.PickPiece():
                return self.piece(move)
            case m.Build():
                return self.site(move)
            case m.Buy(slot):
                tile, tag = box.tiles[self.state.market[slot] or 0], str(slot + 1)
                price, edges = amounts_text(*price_of(self.state, move), none="Free"), " | ".join(tile.edges)
                return offer(
                    move, f"Tile {tag}", price, tile.name, edges, tone=Tone.PRIMARY, at=(f"market:{slot}", tag)
                )
            case m.PickContract() | m.Sign() | m.Fulfil():
                return self.contract(move)
            case m.PickBuilding():
                return self.other_fuel(move)
            case m.PickPlant():
                return self.plant(move)
            case m.Energize():
                return self.fuel(move)
            case m.PayFee(owner):
                rival = self.state.players[owner]
                return offer(move, who(owner), f"Has {rival.thaler} Thaler and {rival.vp} VP")
            case m.Store():
                return self.store(move)
            case m.Advance(track):
                assert isinstance(self.step, s.Advancing)
                name = capitalized(TRACKS[track])
                outlook = step_outlook(box, track, player.income[track], self.step.steps)
                return offer(move, name, *outlook, emoji=signs.TRACK_SIGNS[track], at=(f"track:{track}", name))
            case m.Unlock():
                return self.technology(move)
            case m.PlaceMarker():
                return self.marker(move)
            case m.PlaceNucleum():
                return self.nucleum(move)
            case m.ConvertWorker():
                return offer(move, "1 worker → 1 Thaler", emoji=signs.WORKER)
            case m.ConvertUranium(row):
                tag = self.board.sites[player.sites[MINES[row]] or 0].tag
                gain = "1 worker" if player.reserve else "1 Thaler"
                return offer(move, f"1 uranium from {tag} → {gain}", self.reactors(row), emoji=signs.URANIUM)
        return self.passing(move)

    def tile(self, move: m.PlayTile | m.PickRailway) -> Choice:
        """Numbered as the pool lies. A pool too large for buttons gets a menu, which has room for the words."""
        tile, number = self.box.tiles[move.tile], str(self.player.pool.index(move.tile) + 1)
        barred = [each for each in tile.actions if turns.why_not_action(self.state, self.player, each)]
        verbs = [self.box.actions[each].do for each in sorted(tile.actions, key=lambda each: each in barred)]
        emoji = signs.DIRECTIVE if tile.directive else signs.VERBS[min(verbs, key=lambda verb: verb is Verb.SUBSIDIZE)]
        text, at = number, (f"tile:{move.tile}", number)
        name = as_income(tile.name)
        wordy = label(f"{number} {name}", f"{number} {' | '.join(verb_text(end.action) for end in tile.ends)}")
        if len(self.player.pool) > _MOST_TILE_BUTTONS:
            text, at = wordy, ("", "")
        if isinstance(move, m.PickRailway):
            edges, whole = f"Edges: {' | '.join(tile.edges)}", name * (name not in wordy)
            return self.offer(move, wordy, whole, edges, "Stays for good, with 1 worker", emoji=signs.RAILWAY, at=at)
        useless = len(barred) == len(tile.actions)
        lost = (f"No {verb_text(self.box.actions[each])} now" for each in barred if not useless)
        tone = Tone.PLAIN if useless or (barred and not tile.directive) else Tone.PRIMARY
        none = "You could use none of it now" * useless
        return self.offer(move, text, name, none, *lost, emoji=emoji, tone=tone, at=at)

    def recharge(self, move: m.Recharge) -> Choice:
        state, player = self.state, self.player
        thaler, workers, vp = recharge.income(state, player.income, len(player.played))
        return self.offer(
            move,
            "Recharge",
            amounts_text(thaler, workers, vp=vp, none="No income"),
            marker_outlook(self.box, player.achievements, max(recharge.marker_spaces(state, player), default=0)),
            emoji=signs.RECHARGE,
            tone=Tone.PLAIN if player.pool else Tone.PRIMARY,
            at=("recharge", ""),
        )

    def subsidy(self, move: m.Subsidize) -> Choice:
        action = self.box.actions[move.action]
        gain = as_income(gain_text(action.instead if move.instead and action.instead else action.gain))
        whole = f"Pay {action.price} Thaler for {gain}" if action.price else f"Take {gain}"
        other = "the other subsidy" if move.instead else "the subsidy"
        text = label(whole, f"Pay {action.price} Thaler for {other}" if action.price else f"Take {other}")
        return self.offer(move, text, gain * (text != whole), emoji=signs.VERBS[Verb.SUBSIDIZE], tone=Tone.PRIMARY)

    def contract(self, move: m.PickContract | m.Sign | m.Fulfil) -> Choice:
        contract, tag = self.box.contracts[move.contract], contract_tag(move.contract)
        reward = gain_text(contract.reward)
        if isinstance(move, m.Fulfil):
            text = label(f"Fulfil {tag}: {reward}", f"Fulfil {tag}")
            return self.offer(move, text, reward * (reward not in text), emoji=signs.DONE, tone=Tone.GOOD)
        slot = gain_text(contracts.slot_reward(self.state, self.action, move.slot)) if isinstance(move, m.Sign) else ""
        if isinstance(move, m.Sign) and isinstance(self.step, s.Signing):
            number = str(move.slot + 1)
            return self.offer(move, f"Slot {number}", slot, tone=Tone.PRIMARY, at=(f"slot:{move.slot}", number))
        progress = progress_text(contract, contract_progress(self.state, self.player, contract))
        now, at = slot and f"Its slot gives {slot} now", (f"contract:{move.contract}", tag)
        return self.offer(move, tag, f"{progress} → {reward}", now, tone=Tone.PRIMARY, at=at)

    def technology(self, move: m.Unlock) -> Choice:
        index, kit = move.technology, self.box.kits[self.player.experiment or 0]
        technology, tag = technologies_of(self.state, self.player)[index], str(index + 1)
        special = technology.once.gain.special_tile if technology.once else 0
        tile = self.box.tiles[kit.special_tiles[special - 1]].name if special else ""
        text, effect = f"{tag} {technology.name}", kit.effects[index] if technology.once else None
        if effect is not None and turns.why_not_action(self.state, self.player, effect):
            text = label(f"{text} ({NO_USE})", f"{tag} ({NO_USE})")
        return self.offer(move, text, technology_text(technology), tile, at=(f"technology:{index}", tag))

    def marker(self, move: m.PlaceMarker) -> Choice:
        state, box, space = self.state, self.box, move.space
        if not space:
            return self.offer(move, "0: −3 VP at the end", f"Gives {gain_text(recharge.BAILOUT)} now")
        segment, during_play = box.segment_of[space], isinstance(self.step, s.Marking)
        milestone = box.parts.milestones[state.milestones[segment]]
        extra = ""
        if during_play and segment == recharge.TOP_SEGMENT:
            extra = f"level-{recharge.TOP_SEGMENT_LEVEL} tech"
        elif during_play and state.segment_nucleums[segment]:
            extra = "places a nucleum"
        return self.offer(
            move,
            f"{space}: {scoring.marker_vp(state, self.player, space)} VP" + " so far" * during_play,
            f"{box.multiplier(space)} VP {milestone_text(milestone)}",
            f"+{recharge.TOP_SPACE_VP} VP" * (space == box.top_space),
            extra,
            milestone_standing(milestone, tally(state, self.player, milestone.tally)),
            emoji=signs.ACHIEVEMENT,
            at=(f"milestone:{space}", str(space)),
        )

    def passing(self, move: m.NucleumMove) -> Choice:
        step = self.step
        if isinstance(step, s.Researching):
            return self.offer(move, f"Take {step.level} VP instead", emoji=signs.POINTS)
        if isinstance(step, s.Buying):
            return self.offer(move, "No second tile" if step.second else "No tile")
        if not isinstance(step, s.Acting):
            return self.offer(move, "Leave the nucleum" if isinstance(step, s.Installing) else "No final marker")
        text = "End turn" if not step.actions else "Skip" if len(step.actions) == 1 else "Skip the rest"
        if step.actions and isinstance(self.state.steps[-2], s.EndingTurn):
            text = "Skip and end turn"
        return self.offer(
            move, text, tone=Tone.DANGER if ready_contracts(self.state, self.player, step) else Tone.PLAIN
        )
