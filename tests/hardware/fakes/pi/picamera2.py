"""A picamera2 with the real one's bad habits: cropped modes, backward format names, padded rows, late controls,
stale frames, few buffers, and silence when the ribbon is loose. `.ci/pi-libraries` holds its signatures to the real
one's."""

import time
from collections import deque

import cv2
import numpy as np

from tests.hardware.fakes import world

if world.fault("numpy-clash"):
    raise ValueError("numpy.dtype size changed, may indicate binary incompatibility")

MODULE_3 = [
    ((1536, 864), (768, 432, 3072, 1728)),
    ((2304, 1296), (0, 0, 4608, 2592)),
    ((4608, 2592), (0, 0, 4608, 2592)),
]
MODULE_2 = [
    ((640, 480), (1000, 752, 1280, 960)),
    ((1640, 1232), (0, 0, 3280, 2464)),
    ((1920, 1080), (680, 692, 1920, 1080)),
    ((3280, 2464), (0, 0, 3280, 2464)),
]
MODES = {"imx219": MODULE_2, "imx708": MODULE_3, "imx708_wide": MODULE_3}
NEAREST = {"imx708": 15.0, "imx708_wide": 32.0}
AUTOMATIC = {"ExposureTime": 12000, "AnalogueGain": 1.5, "ColourGains": (1.8, 1.6)}
# libcamera casts each value to its control's C++ type, and no float becomes an integer.
WHOLE = ("ExposureTime", "AfMode", "AfTrigger", "AeFlickerMode", "AeFlickerPeriod", "FrameDurationLimits")
PAIRS = ("ColourGains", "FrameDurationLimits")
LATE = 3
in_use = set()


class CompletedRequest:
    def __init__(self, camera, pixels, metadata):
        self._camera, self._pixels, self._metadata = camera, pixels, metadata
        camera.free_buffers -= 1

    def get_metadata(self):
        return self._metadata

    def make_array(self, name):
        stream = self._camera.camera_configuration()[name]
        if stream["format"] == "YUV420":
            padded = np.pad(self._pixels, ((0, 0), (0, -stream["size"][0] % 64 + 64), (0, 0)))
            return cv2.cvtColor(padded, cv2.COLOR_BGR2YUV_I420)
        codes = {"BGR888": cv2.COLOR_BGR2RGB, "XBGR8888": cv2.COLOR_BGR2RGBA}
        return self._pixels if stream["format"] == "RGB888" else cv2.cvtColor(self._pixels, codes[stream["format"]])

    def release(self):
        self._camera.free_buffers += 1


class Picamera2:
    @staticmethod
    def global_camera_info():
        if world.fault("wedged"):
            world.hang()
        return sorted(world.setup()["cameras"], key=lambda info: ("/usb" not in info["Id"], info["Id"]), reverse=True)

    def __init__(self, camera_num=0):
        self._info = self.global_camera_info()[camera_num]
        if self._info["Id"] in in_use:
            raise RuntimeError("Camera __init__ sequence did not complete.") from RuntimeError(
                "Device or resource busy"
            )
        in_use.add(self._info["Id"])
        self._modes = MODES[self._info["Model"]]
        self.camera_properties = {"ColorFilterArrangement": 0}
        self.sensor_resolution = self._modes[-1][0]
        self.camera_controls = dict.fromkeys([*AUTOMATIC, "AeEnable", "AwbEnable", "FrameDurationLimits"], (0, 0, 0))
        self.camera_controls["AnalogueGain"] = (1.0, 16.0, 1.0)
        self.camera_controls |= {"AeFlickerMode": (0, 1, 0), "AeFlickerPeriod": (100, 1000000, None)}
        self.exposed = self.focusings = 0
        self._applied = dict(AUTOMATIC)
        if self._info["Model"] in NEAREST:
            self.camera_controls |= {"AfMode": (0, 2, 0), "AfTrigger": (0, 1, 0)}
            self.camera_controls["LensPosition"] = (0.0, NEAREST[self._info["Model"]], 1.0)
            self._applied["LensPosition"] = 1.0
        self._coming = deque([{}] * LATE)
        self._asked = {}
        self._config = self._stale = None
        self._started = self._dead_job = False

    @property
    def sensor_modes(self):
        self.configure(self.create_video_configuration())
        return [{"size": size, "crop_limits": crop, "bit_depth": 10} for size, crop in self._modes]

    def create_video_configuration(self, main=(), *, raw=(), buffer_count=6, controls=(), sensor=()):
        for key in dict(main).keys() - {"format", "size", "stride", "preserve_ar"}:
            raise ValueError(f"Bad key {key!r}")
        main = {"format": "XBGR8888", "size": (1280, 720), **dict(main)}
        return {"main": main, "sensor": dict(sensor), "buffer_count": buffer_count, "controls": dict(controls)}

    def configure(self, camera_config):
        config, main = camera_config, camera_config["main"]
        if self._started:
            raise RuntimeError("Camera must be stopped before configuring")
        if type(main["size"]) is not tuple or config["sensor"].keys() - {"bit_depth", "output_size"}:
            raise RuntimeError("The size must be a tuple, and the sensor takes only bit_depth and output_size")
        size = config["sensor"].get("output_size", config["main"]["size"])
        self._crop = next(crop for mode, crop in self._modes if mode[0] >= size[0] and mode[1] >= size[1])
        self._config = config | {"main": config["main"] | self._info.get("Forces", {})}
        self.free_buffers = config["buffer_count"]
        self.set_controls(config["controls"])

    def camera_configuration(self):
        return self._config

    def set_controls(self, controls):
        for name in controls.keys() - self.camera_controls.keys():
            raise RuntimeError(f"Control {name} is not advertised by libcamera")
        for name, value in controls.items():
            numbers = tuple(value) if name in PAIRS else (value,)
            kind = int if name in WHOLE else int | float
            if len(numbers) != 1 + (name in PAIRS) or not all(isinstance(number, kind) for number in numbers):
                raise RuntimeError(f"Unable to cast {value!r} for {name}")
        self._asked |= controls

    def start(self):
        self._started = True

    def capture_request(self, wait=None, *, flush=None):
        called = time.monotonic_ns()
        if world.fault("wedged"):
            world.hang()
        if world.fault("unplugged") or not self.free_buffers or self._dead_job:
            if wait is None:
                world.hang()
            self._dead_job = True
            time.sleep(wait / 20)  # Sooner than the real one, to keep the tests short.
            raise TimeoutError
        self._coming.append(self._asked)
        self._asked = {}
        self._applied |= {name: value or AUTOMATIC.get(name, value) for name, value in self._coming.popleft().items()}
        if self._applied.pop("AfTrigger", None) == 0 and self._applied["AfMode"] == 1:
            self._applied["LensPosition"] = self._info.get("Sharp", 1.0)
            self.focusings += 1
        # The frame that is being exposed began most of a period ago. It is dropped if that is before `flush`.
        began = called - 900 * self._applied.get("FrameDurationLimits", (33_333,))[0]
        self.exposed += 2 if flush is True or (flush or 0) > began else 1
        stale, self._stale = self._stale, (self._take(), self._applied | {"ScalerCrop": self._crop})
        return CompletedRequest(self, *(self._stale if flush or stale is None else stale))

    def cancel_all_and_flush(self):
        self._dead_job = False

    def close(self):
        if self._dead_job:
            raise AssertionError("the real one would now hang behind the job that timed out")
        in_use.discard(self._info["Id"])

    def _take(self):
        scene, size = world.scene(), self._config["main"]["size"]
        across, down = self._crop[2:]
        across, down = min(across, down * size[0] / size[1]), min(down, across * size[1] / size[0])
        left = round(scene.shape[1] * (1 - across / self.sensor_resolution[0]) / 2)
        top = round(scene.shape[0] * (1 - down / self.sensor_resolution[1]) / 2)
        seen = scene[top : scene.shape[0] - top, left : scene.shape[1] - left]
        blur = abs(self._applied["LensPosition"] - self._info["Sharp"]) if "Sharp" in self._info else 0
        return world.expose(seen, size, blur, self._applied["ExposureTime"] * self._applied["AnalogueGain"] / 18000)
