"""Pictures and files leave holes in the heap, which glibc keeps until it is asked to give them back."""

import ctypes
import platform


def return_free_pages() -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(ctypes.c_size_t(0))
