from companion.views.screens import Screens


def test_a_stalled_stream_skips_to_recent_views_and_holds_up_no_other():
    screens, views = Screens(), [b"%d" % number for number in range(200)]
    screens.show(b"first")
    stalled, quick = screens.follow(quiet_s=0), screens.follow(quiet_s=0)
    assert (next(stalled), next(quick), next(quick)) == (b"first", b"first", None)
    for view in views:
        screens.show(view)
        assert next(quick) == view
    assert list(iter(stalled.__next__, None)) == views[-64:]
    screens.close()
    assert list(stalled) == list(quick) == []
