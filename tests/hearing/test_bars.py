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
