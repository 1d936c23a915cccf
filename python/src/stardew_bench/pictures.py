import io

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


def picture_space(width: int, height: int) -> Box:
    return Box(0, 255, (height, width, 3), np.uint8)


def to_pixels(png: bytes) -> Pixels:
    # An environment that shows only text never loads Pillow.
    from PIL import Image

    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))
