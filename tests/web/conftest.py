import pytest

from tests.web.page import PretendPage


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """Open the page in a browser profile of that name."""
    pages = []

    def visit(profile="home", link="", **options):
        monkeypatch.setenv("HANGWORDS_HOME", str(tmp_path / profile))
        pages.append(PretendPage(link, **options))
        return pages[-1]

    yield visit
    for page in pages:
        page.app._services.store.database.close()
