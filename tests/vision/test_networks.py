"""What is handed to the networks."""

import numpy as np

from vision.reader.networks import folded


def test_each_pixel_of_a_block_gets_a_channel_for_each_colour():
    pictures = np.random.default_rng(1).integers(256, size=(2, 8, 12, 3))
    blocks = folded(pictures, 4)
    for down, across in np.ndindex(4, 4):
        assert np.array_equal(blocks[:, :, 4 * down + across], np.moveaxis(pictures[:, down::4, across::4], 3, 1))
