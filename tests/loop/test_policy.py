import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.loop import POLICIES, STEP
from tests.loop.hosts import ScriptedHost, scripted


@pytest.mark.parametrize("name", ["fixed", "accumulator", "tick", "steady", "low-latency"])
@given(step=st.floats(0.002, 0.1), times=st.lists(st.floats(0.001, 0.05), max_size=60))
def test_a_game_gets_exactly_the_step_that_it_asks_for(name, step, times):
    host = scripted(name, [*times, *[0.02] * 20], step)
    assert set(host.values("update")) - {0} == {step}
    assert all(0 <= alpha <= 1 for alpha in host.values("draw"))


@pytest.mark.parametrize(("asked", "given"), [(None, STEP), (0.01, 0.01)])
def test_a_policy_whose_init_takes_only_the_host_still_gets_the_step(asked, given):
    class Mine(POLICIES["fixed"]):
        def __init__(self, host):
            super().__init__(host)

    host = ScriptedHost([0.02])
    Mine.create(host, asked).run()
    assert host.values("update") == [given]


@pytest.mark.parametrize("step", [0, -1, 1e-9, math.nan, math.inf])
def test_a_step_that_could_never_end_a_frame_is_refused(step):
    with pytest.raises(ValueError, match="such as 1/120"):
        scripted("steady", [0.02], step)
