import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder into which pip has installed the example game."""
    folder = tmp_path_factory.mktemp("installed")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check", "--quiet"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder, ROOT / "docs/example-game"]
    subprocess.run(install, check=True)
    return folder


@pytest.fixture
def python(tmp_path):
    """Runs Python outside the checkout, with the packages of a folder. Games are found once in a process."""

    def run(folder, *arguments, status=0):
        path = os.pathsep.join(map(str, (folder, ROOT, ROOT / "bot/public")))
        settings = os.environ | {"PYTHONPATH": path, "DISCORD_TOKEN": "", "TABLEKEEPER_DATABASE": "tablekeeper.db"}
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=settings, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run
