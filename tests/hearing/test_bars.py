from dataclasses import replace
from itertools import permutations

import pytest

from assistant.hearing import bars
from assistant.hearing.contract import Verdict
from assistant.hearing.weighing import Finding, Said


@pytest.mark.parametrize("both", [*permutations([bars.HIDDEN_COMMAND, bars.COMMAND_IN_TALK])])
def test_a_swell_that_runs_on_is_held_to_both_of_its_bars(both):
    faint = Finding("repeat", Said("repeat", 0, 20), lead=3.3, clearance=7.6, presence=4.3)
    assert bars.strictest([bars.COMMAND_IN_TALK], faint, murk=1, doubt=0) is Verdict.PHRASE
    assert bars.strictest(both, faint, murk=1, doubt=0) is None


@pytest.mark.parametrize("bar", [bars.COMMAND, bars.COMMAND_AFTER_A_DOUBTFUL_CALL])
def test_in_noise_a_command_well_behind_a_remark_only_asks(bar):
    behind = Finding("louder", Said("louder", 0, 20), lead=-2.8, clearance=6.2, presence=6.2)
    assert bar.verdict(behind, murk=1, doubt=0) is Verdict.UNSURE
    assert bar.verdict(replace(behind, lead=-1.0), murk=1, doubt=0) is Verdict.PHRASE
