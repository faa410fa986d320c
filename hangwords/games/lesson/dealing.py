"""Choose the words of a lesson."""

from collections.abc import Sequence
from dataclasses import replace

from hangwords.config.kinds import LevelRules
from hangwords.errors import HangwordsError
from hangwords.games.dealer import Dealer
from hangwords.games.lesson.setup import MARKED_AS_TEXT, LessonSetup
from hangwords.language.earlier_rules import NEWEST_RULES
from hangwords.language.translation import plural, tr
from hangwords.learning.items import (
    Item,
    advice_about_pairs,
    for_item,
    has_only_long_clues,
    items_to_ask,
)
from hangwords.learning.marking.asking import Asker
from hangwords.learning.pairing import Progress, progress_with
from hangwords.words.keys import lower_case
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Direction, Puzzle


def deal_lesson(dealer: Dealer) -> LessonSetup:
    settings = dealer.settings
    pool = dealer.pool()
    standings = dealer.memory.standings() if dealer.memory else {}
    progress = progress_with(pool, _items_to_ask(dealer, pool), standings)
    items = _choose(dealer, progress)

    level = LevelRules(settings.general_chances[0])
    entries = []
    for item in items:
        entry = for_item(dealer.puzzle(pool, item.key, level), pool, item)
        entries.append(entry.with_card_of(progress.as_last_asked.get(item)))
    # A synonym is a right answer, even if it is too long or too short to be asked itself.
    setup = setup_for(dealer.words.of_any_length(level), entries, settings.strict_accents)
    questions = [
        replace(question, was_met=item in progress.met)
        for question, item in zip(setup.questions, items, strict=True)
    ]

    dealer.library.tell_doubts(pool, secrets=[lower_case(item.key) for item in items])
    dealer.library.notify(_summary_of(progress))
    if advice := advice_about_pairs(entries):
        dealer.library.notify(advice)
    return replace(setup, questions=tuple(questions), is_own=True)


def setup_for(pool: WordPool, entries: Sequence[Puzzle], strict: bool) -> LessonSetup:
    """A lesson that asks these entries of the pool, in this order."""
    asker = Asker(pool)
    puzzles, questions = zip(*[asker.ask(entry) for entry in entries], strict=True)
    return LessonSetup(puzzles, strict, NEWEST_RULES, questions, MARKED_AS_TEXT)


def _items_to_ask(dealer: Dealer, pool: WordPool) -> list[Item]:
    """All that the pool can ask in the chosen direction. Raises HangwordsError if it is unfit."""
    direction = dealer.settings.lesson_direction
    items = items_to_ask(pool, direction)
    if direction in ("forward", "spell"):
        return items
    if direction == "reverse" and has_only_long_clues(pool):
        raise HangwordsError(
            tr(
                "This list cannot be asked the other way round, because its clues are too long "
                "to type. Change Direction in Lessons and Class, or use --direction forward."
            )
        )
    reversed_or_spelt = {item.key for item in items if item.direction is not Direction.FORWARD}
    left_out = len(pool.texts) - len(reversed_or_spelt)
    if left_out:
        dealer.library.notify(
            plural(
                left_out,
                "{n} word has no short clue, so it is not asked the other way round.",
                "{n} words have no short clue, so they are not asked the other way round.",
            )
        )
    return items


def _choose(dealer: Dealer, progress: Progress) -> list[Item]:
    """Take the words that are due, then new ones, and then the weakest of the rest.

    However many are due, room is kept for the number of new words that the settings promise.
    """
    settings = dealer.settings
    size = settings.lesson_size
    room_for_due = size - min(settings.lesson_new, len(progress.new), size)
    if progress.due and not room_for_due:
        dealer.library.notify(
            tr(
                "New words fill this lesson, so the words that are due must wait. To change that, "
                "make lesson.new smaller than lesson.size in config.yaml."
            )
        )

    # `sample` shuffles up to that many. The slices keep the most overdue, and the weakest.
    items = dealer.dice.sample(progress.due[:room_for_due], room_for_due)
    room = size - len(items)
    if settings.lesson_order == "list":
        items += progress.new[:room]
    else:
        items += dealer.dice.sample(progress.new, room)
    room = size - len(items)
    items += dealer.dice.sample(progress.resting[:room], room)
    # Each direction comes in one run, and a word's two questions do not follow one another.
    return sorted(items, key=lambda item: item.direction)


def _summary_of(progress: Progress) -> str:
    return tr(
        "Words in this list: {new} new, {learning} being learnt, {known} known. Due today: {due}.",
        new=len(progress.new),
        learning=len(progress.met) - progress.known,
        known=progress.known,
        due=len(progress.due),
    )
