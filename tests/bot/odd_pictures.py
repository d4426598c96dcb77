"""Drawing functions that another process can import."""

import os
import time
from pathlib import Path

from PIL import Image


def square(side):
    return Image.new("RGB", (side, side))


def exits():
    os._exit(1)


def fails_once(note, fault):
    if Path(note).exists():
        return square(1)
    Path(note).touch()
    return exits() if fault == "exit" else time.sleep(600)
