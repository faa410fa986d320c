import os

import pytest

from hangwords import __version__
from tests.cli.installing.packages import Index, wheel

pytest.register_assert_rewrite("tests.cli.installing.with_any_tool")


@pytest.fixture(autouse=True)
def index(home, tmp_path, monkeypatch):
    """The only index that pip and uv know. A stranger has put a `hangwords` on it."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_")):
            monkeypatch.delenv(name)
    with Index(tmp_path / "index") as index:
        for version in (__version__, "99.0"):
            index.offer(wheel("hangwords", {"decoy.py": ""}, version, folder=tmp_path / "decoys"))
        settings = {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": index.url,
            "PIP_NO_CACHE_DIR": "1",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "UV_NO_CONFIG": "1",
            "UV_DEFAULT_INDEX": index.url,
            "UV_CACHE_DIR": str(tmp_path / "uv cache"),
            "no_proxy": "127.0.0.1",
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        yield index
        index.shutdown()


@pytest.fixture
def with_our_setuptools(monkeypatch):
    monkeypatch.setenv("PIP_NO_BUILD_ISOLATION", "0")  # pip reads this one backwards.
