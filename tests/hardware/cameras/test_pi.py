"""The Pi driver against picamera2's traps."""

import pytest

from hardware.cameras import sources
from hardware.cameras.driver import CameraError
from hardware.cameras.pi import PiCamera
from hardware.cameras.sources import find_cameras
from tests.hardware.rigs import MODULE_3, RED, pi_rig, shows

MODULE_2 = {"Id": "/base/axi/pcie@120000/rp1/i2c@80000/imx219@10", "Model": "imx219"}
WIDE = {"Id": "/base/axi/pcie@120000/rp1/i2c@88000/imx708@1a", "Model": "imx708_wide"}
WEBCAM = {"Id": "/base/axi/pcie@120000/rp1/usb@200000-1:1.0-046d:0825", "Model": "C270"}


@pytest.mark.parametrize(
    ("module", "build", "mode", "size"),
    [
        (MODULE_2, "pod", (1640, 1232), (768, 576)),
        (MODULE_3, "pod", (2304, 1296), (768, 432)),
        (WIDE, "table", (2304, 1296), (1536, 864)),
        (MODULE_2, "overhead", (1640, 1232), (1640, 1232)),
        (MODULE_3, "overhead", (2304, 1296), (2304, 1296)),
    ],
)
def test_each_module_runs_in_its_smallest_whole_view(tmp_path, monkeypatch, module, build, mode, size):
    pi_rig(tmp_path, monkeypatch, module)
    camera = PiCamera("", {"build": build, "focus": 8.0}, 10)
    assert all(shows(camera.read(), RED) for _ in range(6))  # More frames than there are buffers.
    assert (camera.state()["mode"], camera.read().shape[1::-1]) == (mode, size)
    assert ("focus_range" in camera.state()) == (module is not MODULE_2)


@pytest.mark.parametrize("forced", ["BGR888", "XBGR8888", "YUV420"])
def test_a_format_and_size_that_were_not_asked_for_still_give_bgr(tmp_path, monkeypatch, forced):
    pi_rig(tmp_path, monkeypatch, MODULE_3 | {"Forces": {"format": forced, "size": (800, 450 + 2)}})
    frame = PiCamera("", {}, 10).read()
    assert frame.shape == (452, 800, 3)
    assert shows(frame, RED)


def test_late_controls_are_waited_for_and_can_be_let_go(tmp_path, monkeypatch):
    pi_rig(tmp_path, monkeypatch)
    camera = PiCamera("", {}, 10)
    automatic = camera.read().mean()
    camera.adjust({"exposure": 6000.0, "gain": 1.5, "focus": 9.0})
    assert camera.read().mean() == pytest.approx(automatic / 2, abs=1)
    assert camera.state()["focus"] == 9.0
    camera.adjust({})
    assert camera.read().mean() == automatic


def test_overhead_the_lens_focuses_once_for_each_game_and_the_exposure_is_automatic(tmp_path, monkeypatch):
    pi_rig(tmp_path, monkeypatch, MODULE_3 | {"Sharp": 1.9})
    camera = PiCamera("", overhead := {"build": "overhead", "size": (320, 180)}, 10)
    for game in ("one", "one", "one", "two"):
        camera.adjust(overhead | {"game": game})
        for _ in range(4):
            camera.read()
    assert (camera.state()["focus"], camera.state()["exposure"], camera._camera.focusings) == (1.9, 12000, 3)


@pytest.mark.parametrize(("mains_hz", "period"), [(50, 10_000), (60, 8333)])
def test_overhead_it_avoids_flicker_and_takes_every_frame(tmp_path, monkeypatch, mains_hz, period):
    pi_rig(tmp_path, monkeypatch)
    camera = PiCamera("", {"build": "overhead", "size": (320, 180), "mains_hz": mains_hz}, 10)
    before = camera._camera.exposed
    for _ in range(10):
        camera.read()
    assert camera._camera.exposed - before == 10
    assert (camera._metadata["AeFlickerMode"], camera._metadata["AeFlickerPeriod"]) == (1, period)


def test_two_modules_are_told_apart_by_id_and_a_webcam_is_left_to_its_own_driver(tmp_path, monkeypatch):
    pi_rig(tmp_path, monkeypatch, WEBCAM, MODULE_2, WIDE)
    monkeypatch.setattr(sources, "USB_PORTS", tmp_path)
    assert sorted(find_cameras()) == [f"pi:{MODULE_2['Id']}", f"pi:{WIDE['Id']}"]
    assert PiCamera(MODULE_2["Id"], {}, 10).state()["mode"] == (1640, 1232)
    assert PiCamera(WIDE["Id"], {}, 10).state()["focus_range"] == (0, 32)
    with pytest.raises(CameraError, match=r"in use .*busy"):
        PiCamera(WIDE["Id"], {}, 10)
    with pytest.raises(CameraError, match=f"Attached: pi:{WIDE['Id']}"):
        PiCamera("imx477", {}, 10)


def test_a_loose_ribbon_is_named_and_leaves_the_camera_free(tmp_path, monkeypatch):
    rig = pi_rig(tmp_path, monkeypatch)
    rig.plug(False)
    with pytest.raises(CameraError, match="ribbon"):
        PiCamera("", {}, 10)
    rig.plug(True)
    assert shows(PiCamera("", {}, 10).read(), RED)


def test_the_numpy_clash_is_a_camera_error(tmp_path, monkeypatch):
    pi_rig(tmp_path, monkeypatch).fault("numpy-clash")
    with pytest.raises(CameraError, match=r"dtype size changed.*doctor"):
        PiCamera("", {}, 10)


def test_listing_gives_up_on_a_library_that_hangs(tmp_path, monkeypatch):
    pi_rig(tmp_path, monkeypatch).fault("wedged")
    monkeypatch.setattr(sources, "USB_PORTS", tmp_path)
    monkeypatch.setattr(sources, "LIST_SECONDS", 0.5)
    assert find_cameras() == []
