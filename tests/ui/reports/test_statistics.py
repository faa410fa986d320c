from hangwords.storage.record import Record
from hangwords.ui.drawing.document import as_lines
from hangwords.ui.reports.calendar import calendar_report
from hangwords.ui.reports.statistics import stats_report
from tests.support import win


def test_the_calendar_goes_back_to_each_month_with_a_try(clock):
    won = Record("levels", "Guest", "", daily="2030-01-05", finished=True, won=True)
    lines = list(as_lines(calendar_report({won.daily: won}, clock().date())))
    assert [line for line in lines if line.startswith("2030")] == ["2030-03", "2030-01"]
    assert any("5#" in line for line in lines)


def test_scores_far_apart_are_charted_in_ranges(app, clock):
    for chances in (1, 40):
        win(app(levels=1, chances=chances).launcher.new_game("levels"))
    lines = as_lines(stats_report(app().store, "Guest", clock().date(), lists=[]))
    ranges = [line.split()[0] for line in lines if "|#" in line]
    assert ranges == ["36-41", "0-5"]
