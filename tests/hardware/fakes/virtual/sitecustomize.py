"""The least that lets the real picamera2 run on libcamera's virtual camera, and a way to starve it of frames."""

import mmap
import os
import sys
from unittest.mock import MagicMock

# For a monitor and for raw photographs, neither of which is used.
sys.modules |= {name: MagicMock() for name in ("kms", "pykms", "pidng", "pidng.camdefs", "pidng.core")}
os.environ["LIBCAMERA_LOG_LEVELS"] = "*:FATAL"

import libcamera  # noqa: E402
from picamera2 import CompletedRequest, Picamera2, picamera2  # noqa: E402
from picamera2.allocators import Allocator  # noqa: E402

from tests.hardware.fakes import world  # noqa: E402


class MemoryAllocator(Allocator):
    """Plain memory in place of the kernel's DMA heap, in the two planes of NV12."""

    def __init__(self):
        self._buffers, self.mapped_buffers = {}, {}

    def allocate(self, libcamera_config, use_case):
        for config in libcamera_config:
            self._buffers[config.stream] = [self._buffer(config.frame_size) for _ in range(config.buffer_count)]

    def buffers(self, stream):
        return self._buffers[stream]

    def sync(self, allocator, buffer, write):
        return MagicMock(__enter__=lambda _: self.mapped_buffers[buffer])

    def _buffer(self, size):
        memory = os.memfd_create("frame")
        os.ftruncate(memory, size)
        planes = [libcamera.FrameBuffer.Plane(), libcamera.FrameBuffer.Plane()]
        for plane, offset, length in zip(planes, (0, size * 2 // 3), (size * 2 // 3, size // 3), strict=True):
            plane.fd, plane.offset, plane.length = memory, offset, length
        buffer = libcamera.FrameBuffer(planes)
        self.mapped_buffers[buffer] = mmap.mmap(memory, size)
        os.close(memory)
        return buffer


get_metadata, release = CompletedRequest.get_metadata, CompletedRequest.release
picamera2.DmaAllocator = MemoryAllocator
Picamera2._get_raw_modes = lambda self: [{"format": "NV12", "size": (640, 480)}]
# Flushing needs an exposure time, which the virtual camera does not report.
CompletedRequest.get_metadata = lambda self: {"ExposureTime": 0, **get_metadata(self)}
CompletedRequest.release = lambda self: None if world.fault("unplugged") else release(self)
