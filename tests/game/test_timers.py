"""The queue of timers."""

from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.state.timers import Job, Timer, Timers

TIMERS = st.builds(Timer, st.sampled_from(Job), st.sampled_from([1.0, 2.0, 3.0]), st.integers(0, 3), st.integers(0, 1))


def take_all(timers, job, now):
    taken = []
    while timer := timers.take_due(job, now):
        taken.append(timer)
    return taken


@given(st.lists(TIMERS), st.sampled_from([job for job in Job if job is not Job.ENCORE]))
def test_a_job_takes_only_its_own_timers_that_are_due_by_time_and_then_by_cell(added, job):
    timers = Timers()
    for timer in added:
        timers.add(timer)
    due = [timer for timer in added if timer.job is job and timer.due <= 2.0]
    assert take_all(timers, job, 2.0) == sorted(due)
    assert len(timers.waiting) == len(added) - len(due)


@given(st.lists(TIMERS))
def test_encores_keep_the_order_in_which_they_were_added(added):
    timers = Timers()
    for timer in added:
        timers.add(timer)
    assert take_all(timers, Job.ENCORE, 3.0) == [timer for timer in added if timer.job is Job.ENCORE]
