import pytest

from tests.support import write


@pytest.fixture
def plugins_report(run, tmp_path):
    """Run `hangwords plugins`. It loads every list, so the game's own extra lists are left out."""
    config = write(tmp_path / "fewer lists.yaml", "plugins: {more: {enabled: no}}")
    return lambda *flags, **options: run("plugins", "--config", config, *flags, **options)
