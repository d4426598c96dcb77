"""Checks that every supported Python and platform can install from wheels alone: `python -m tests.wheels`.

It only resolves, with uv and a package index, so `make test` leaves it out.
"""

import os
import subprocess
import sys
from itertools import product

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)


def resolves(python, platform, *extra):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary", ":all:", "pyproject.toml"]
    done = subprocess.run(
        [*command, "--python-version", python, "--python-platform", platform, *extra],
        capture_output=True,
        text=True,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
    )
    print(f"Python {python}, {platform}", *extra, "· fails:\n" + done.stderr if done.returncode else "· resolves")
    return not done.returncode


if __name__ == "__main__":
    results = [resolves(*pair, *extra) for pair in product(PYTHONS, PLATFORMS) for extra in ((), ("--extra", "demo"))]
    sys.exit(not all(results))
