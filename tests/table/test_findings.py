"""The review beside a finished table."""

from kibitz.review import Mistake, Point, Review, Swing
from kibitz.table import sitting
from tests.browser import *  # noqa: F403
from tests.table.helpers import ferry


def test_a_mistake_is_drawn_on_the_board_and_the_graph_leads_to_its_moment(visitor):
    match = ferry()
    at, length = match.step, match.step + 100
    plans = ("row b1",), ("row b1", "row c1")
    points = [Point(0, 1, (0.5, 0.5)), Point(length, 9, (0, 1))]
    found = Review(0, length, [0.5, 0.5], [-0.2, 0.2], points, done=length, moves=7)
    found.faults, found.swings = [Mistake(at, 2, *plans, 0.6, 0.12, 0.02)], [Swing(50, 4, (-0.2, 0.2))]
    shown = sitting.Sitting(review=sitting.Review(at, length, of=0), findings=sitting.Findings(found))
    visitor.show(match, sitting=shown)
    page = visitor.page
    assert "Mistake · Round 2 · −12 points" in page.inner_text(".kb-verdicts")
    assert "Played (48%)" in page.inner_text("p.kb-played")
    assert page.locator(".kb-luck td").all_inner_texts()[1:4] == ["50%", "−20", "−30"]
    assert visitor.offered() == []

    better = page.locator(".kb-plan path").first.get_attribute("d")
    page.hover("p.kb-played")
    assert page.locator(".kb-plan.kb-played path").first.get_attribute("d") != better
    visitor.check_accessibility()

    page.click("text=Try again from here")
    page.click(".kb-chart input")
    page.click("text=Worst luck")
    page.wait_for_timeout(50)
    retry, middle, unlucky = visitor.frames[-3:]
    assert (retry["do"], retry["at"], retry["seat"]) == ("play-on", at, 0)
    assert abs(middle["at"] - length / 2) <= 1
    assert (middle["of"], unlucky["at"]) == (0, 50)

    page.locator(".board [data-zoom]").first.hover()
    lens = page.wait_for_selector("#kb-lens:popover-open").bounding_box()
    assert lens["x"] + lens["width"] <= page.locator(".kb-findings").bounding_box()["x"]
