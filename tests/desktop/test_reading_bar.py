"""The dock shows that a page is waiting for its figures."""

import threading


def test_a_slow_quiet_read_shows_a_bar_and_leaves_the_pages_usable(dock, qtbot):
    may_end, bar = threading.Event(), dock.reading_bar
    dock.workspace.read_quietly("slow", lambda _: may_end.wait(30), lambda _: None)
    assert bar.isHidden(), "a quick read would flicker"
    qtbot.waitUntil(lambda: not bar.isHidden())
    assert dock.tabs.isEnabled()
    may_end.set()
    qtbot.waitUntil(lambda: dock.workspace.jobs.idle)
    assert bar.isHidden()
