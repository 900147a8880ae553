from types import SimpleNamespace

from tenochtitlan_desk.screens.frame import derived


def test_a_slow_pass_over_the_game_may_lag_for_forty_times_its_cost(monkeypatch):
    clock = SimpleNamespace(now=0.0, thread_time=lambda: clock.now, monotonic=lambda: clock.now)
    monkeypatch.setattr(derived, "time", clock)

    def count_slowly(state):
        clock.now += 0.1
        return state.entry_count

    state = SimpleNamespace(entry_count=1)
    exact, lagging = derived.Derived(count_slowly), derived.Derived(count_slowly, may_lag=True)
    assert (exact.of(state), lagging.of(state)) == (1, 1)
    state.entry_count = 2
    assert (exact.of(state), lagging.of(state)) == (2, 1)
    clock.now += 4
    assert lagging.of(state) == 2
    assert lagging.of(SimpleNamespace(entry_count=7)) == 7, "another game never waits"
