from companion.views.screens import Screens


def test_a_stalled_stream_skips_to_recent_views_and_a_quick_one_misses_none():
    screens, views, woken = Screens(), [b"%d" % number for number in range(200)], []
    with screens.waking(lambda: woken.append(screens.latest)):
        for number, view in enumerate(views):
            screens.show(view)
            assert screens.since(number) == (number + 1, [view])
    assert screens.since(0) == (200, views[-64:]) and screens.since(200) == (200, [])
    screens.show(b"unheard")
    assert woken == views
