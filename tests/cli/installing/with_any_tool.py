"""What must hold whichever of pip and uv does the work."""

import shutil

import pytest

from tests.cli.installing.packages import contents, plugin_wheel, project, repository, wheel
from tests.support import write

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


class WithAnyTool:
    def test_a_wheel_is_installed_played_and_removed(self, run, home):
        said = run("plugins", "install", plugin_wheel())
        assert "Installed birds (1.0).\n  lists: birds (2 words)\n" in said
        assert "YOU WIN" in run("play", "classic", "--words", "birds", lines=["wren", "robin"])
        assert "Removed birds" in run("plugins", "uninstall", "hangwords-birds")
        assert "birds" not in run("words")
        assert list((home / "packages").iterdir()) == []

    @needs_git
    def test_a_folder_of_a_git_repository_is_installed(self, run):
        project("all/plugins/birds")
        url = repository("all")
        assert "birds (2 words)" in run("plugins", "install", f"{url}#subdirectory=plugins/birds")

    def test_the_game_is_not_fetched_for_any_kind_of_need(self, run, index, home, monkeypatch):
        monkeypatch.setenv("TMPDIR", str(project("a folder with spaces")))
        index.offer(wheel("nest", {"nest.py": "WORDS = ['egg']"}, needs=["HangWords>=1"]))
        index.offer(wheel("twig", {"twig.py": ""}, needs=["hangwords"]))
        needs = ["hangwords", f"Hangwords @ {index.url}/hangwords/x.whl", "nest"]
        needs += ["absent; extra == 'test'"]
        words = "__import__('nest').WORDS"
        source = project("birds", ["hangwords", "twig"], needs=needs, words=words)
        assert "birds (1 word)" in run("plugins", "install", source)
        assert "/twig/" in index.asked
        assert not index.was_asked_for_the_game
        assert not list(home.glob("packages/*/hangwords-*"))  # Nor is its stand-in kept.

    def test_a_plugin_for_a_later_game_is_refused(self, run, index):
        errors = run("plugins", "install", plugin_wheel(needs=["hangwords>=99"]), status=2)
        assert "another Hangwords than yours" in errors
        assert not index.was_asked_for_the_game

    def test_a_failure_is_short_and_leaves_the_earlier_version(self, run, home):
        run("plugins", "install", plugin_wheel())
        before = contents(home)
        source = project("birds", version="2.0")
        write("birds/backend.py", "print('chatter\\n' * 99); raise ValueError('out of twigs')")
        errors = run("plugins", "install", source, status=2)
        assert "ValueError: out of twigs" in errors
        assert "Nothing was installed" in errors
        assert len(errors.splitlines()) <= 10
        assert contents(home) == before

    def test_secrets_in_a_url_are_used_but_not_kept_or_shown(self, run, index, home):
        url = index.offer(plugin_wheel()).replace("://", "://team:hush1@") + "?key=hush2"
        said = run("plugins", "install", url)
        assert any("hush2" in path for path in index.asked)
        missing_wheel = url.replace("1.0", "3.0")
        missing_repository = index.url.replace("://", "://hush3@") + "/birds.git"
        for source in (missing_wheel, missing_repository):
            said += run("plugins", "install", source, "--debug", status=2)
        assert "hush" not in said
        assert b"hush" not in b"".join(contents(home).values())
