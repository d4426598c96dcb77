"""The acts as the rules of a Hypothesis state machine."""

from collections import Counter
from dataclasses import dataclass, field
from unittest.mock import patch

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.bot.machine.registry import ACTS
from tests.bot.machine.run import Run

_NUMBERS = st.integers(0, 2**16)


@dataclass
class Findings:
    reached: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)
    """Pairs of a run and what ended it."""


class Tables(RuleBasedStateMachine):
    """A fault ends its run and is noted, so that one fault does not hide the next."""

    def __init__(self, seed, findings, enough):
        super().__init__()
        self.findings, self.over = findings, enough(findings)
        # Hypothesis often repeats much of a script. With other dice, that is a new run all the same.
        self.run = None if self.over else Run(seed * 1000 + findings.reached["runs"])

    def do(self, name, number):
        if self.over:
            return
        number += len(self.run.script) << 16  # Small numbers come up again and again.
        try:
            if not any(each.table.status.holds_channel for each in self.run.world.tables.values()):
                self.run.do("gather", number)
            self.run.do(name, number)
        except Exception as fault:
            self.findings.faults.append((self.run, fault))
            self.over = True

    def teardown(self):
        if self.run is not None:
            self.run.close()
            self.findings.reached.update(self.run.world.reached, runs=1)


def _rule(name, title):
    def step(self, number):
        self.do(name, number)

    step.__name__ = title
    return rule(number=_NUMBERS)(step)


# Hypothesis picks evenly among rules, so an act has as many as its weight. It fills its simplest runs with the rule
# whose name comes first, which should be the commonest act.
for _name, _act in ACTS.items():
    for _title in (f"act_{100 - _act.weight}_{_name}_{copy}" for copy in range(_act.weight)):
        setattr(Tables, _title, _rule(_name, _title))


def explore(seed, runs, steps, enough=lambda findings: False):
    """Once `enough` accepts the findings, the remaining runs do nothing."""
    findings = Findings()
    settings = hypothesis.settings(
        max_examples=runs,
        stateful_step_count=steps,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    # Hypothesis also draws from the constants of whichever of our modules are loaded, so a seed would not repeat.
    with patch.object(providers, "_get_local_constants", Constants):
        run_state_machine_as_test(hypothesis.seed(seed)(lambda: Tables(seed, findings, enough)), settings=settings)
    return findings
