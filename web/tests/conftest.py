import pytest
from playwright.sync_api import sync_playwright

from web.tests.driving import LAPTOP, Host, Profile, launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host():
    with Host() as host:
        yield host
        host.goes_on.set()
        host.shutdown()


@pytest.fixture
def profile(browser, host):
    """Make a browser profile. The test fails if any had a console error or an outside request."""
    profiles = []

    def profile(device=LAPTOP, **options):
        profiles.append(Profile(browser, host, device, **options))
        return profiles[-1]

    yield profile
    faults = [fault for each in profiles for fault in each.faults]
    for each in profiles:
        each.context.close()
    assert faults == []
