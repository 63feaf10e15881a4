"""Processes that render side by side."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import cv2


def workers(count: int) -> ProcessPoolExecutor:
    """Each keeps to one thread, since the cores are all busy already."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # A new process reads it as it loads numpy.
    return ProcessPoolExecutor(count, get_context("spawn"), cv2.setNumThreads, (1,))
