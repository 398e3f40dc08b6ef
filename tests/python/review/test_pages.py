"""The pages, in headless Chromium."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from longchart.review import browser_site, open_sample, review_site
from longchart.review.marks import pieces
from longchart.score import Mention
from warehouses import one

MARKUP = "</textarea></p><img src=x onerror=alert(1)><script>alert(2)</script> <b>&amp; {{ 7 * 7 }}</b>"
SYSTEM = "smollm2-135m, direct, combined, 48 h"


def start(page, url, rater="r1"):
    page.goto(url)
    expect(page.locator("#rater")).to_be_focused()
    page.keyboard.type(f"{rater}\n")
    page.wait_for_selector(".scale.current")


def chosen(page):
    return "".join(page.locator(".scale :checked").evaluate_all("inputs => inputs.map(input => input.value)"))


def test_a_review_is_completed_from_the_keyboard(warehouse, page):
    sample = open_sample(warehouse, pairs=2)
    with review_site(warehouse, sample).serving() as url:
        start(page, url)
        page.keyboard.type("15253545" + "1")
        page.keyboard.press("ArrowUp")
        page.keyboard.type("5" + "a" + "432" + "cA has 2 errors")
        page.keyboard.press("Escape")
        page.keyboard.press("Enter")
        expect(page.locator("#status")).to_have_text("0 of 12 rated")
        page.keyboard.type("3" * 12 + "n")
        expect(page.locator("h1")).to_have_text("All done. Thank you.")
    query = """
        select string_agg(rating, '' order by position) from marts.ratings
        inner join seeds.review_criteria using (criterion) where output_id = ?
    """
    given = [one(warehouse, query, [output_id]) for sides in sample.pairs for output_id in sides]
    assert given == ["123453", "555542", "333333", "333333"]
    assert one(warehouse, "select comment from marts.review_comments") == "A has 2 errors"


def test_a_reload_or_a_restart_loses_no_answer(warehouse, page):
    page.on("dialog", lambda dialog: dialog.accept())
    with review_site(warehouse, open_sample(warehouse)).serving() as url:
        start(page, url)
        page.keyboard.type("425chalf a thou")
        page.reload()
        expect(page.locator("#status")).to_have_text("✓ Saved · 3 of 12 rated")
        assert (chosen(page), page.input_value("#comment")) == ("425", "half a thou")
    with review_site(warehouse, open_sample(warehouse)).serving() as url:
        start(page, url, "R1")
        page.keyboard.type("1")
        assert (chosen(page), page.input_value("#comment")) == ("4251", "half a thou")


def test_an_answer_that_is_saved_while_the_page_reloads_still_shows(warehouse, page):
    held = []

    def overtaken(route):
        drawn = route.fetch()
        held[0].continue_()
        time.sleep(0.5)
        route.fulfill(response=drawn)

    page.on("dialog", lambda dialog: dialog.accept())
    with review_site(warehouse, open_sample(warehouse)).serving() as url:
        start(page, url)
        page.route("**/answers?*", lambda route: held.append(route), times=1)
        page.keyboard.type("4")
        while not held:
            page.wait_for_timeout(10)
        page.route("**/pair/*", overtaken)
        page.reload()
        expect(page.locator("#status")).to_have_text("✓ Saved · 1 of 12 rated")


def test_a_failed_save_shows_and_is_tried_again(warehouse, page):
    with review_site(warehouse, open_sample(warehouse)).serving() as url:
        start(page, url)
        parts = warehouse.folder("parts")
        parts.rmdir()
        page.keyboard.type("4n")
        expect(page.locator("#failure")).to_contain_text("could not be written")
        expect(page.locator("h1")).to_contain_text("Case 1 ")
        parts.mkdir()
        expect(page.locator("#status")).to_have_text("✓ Saved · 1 of 12 rated", timeout=30_000)
        expect(page.locator("#failure")).to_be_hidden()
    assert one(warehouse, "select rating from marts.ratings") == 4


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (820, 1180)])
def test_the_panes_share_one_screen(warehouse, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    with review_site(warehouse, open_sample(warehouse, pairs=1)).serving() as url:
        start(page, url)
        record, a, b, answers = (pane.bounding_box() for pane in page.locator(".pane").all())
    assert min(pane["height"] for pane in (record, a, b)) > 250
    assert (a["y"], a["width"]) == pytest.approx((b["y"], b["width"]), abs=1)
    assert a["x"] + a["width"] < b["x"]
    assert a["y"] + a["height"] < answers["y"] < height - answers["height"]


def test_markup_stays_text_and_can_be_searched(warehouse, page):
    with warehouse.write() as con:
        con.execute("update results.outputs set text = text || ?", [MARKUP])
        con.execute("update results.texts set text = text || ?", [MARKUP])
        con.execute("update intermediate.int_note_blocks set text = text || ?", [MARKUP])
    sample = open_sample(
        warehouse, compare=[f"smollm2-135m, direct, {setting}" for setting in ("single_day", "no_prior")], pairs=1
    )
    with review_site(warehouse, sample).serving() as url:
        start(page, url, "<b>r1")
        page.fill("#comment", MARKUP)
        expect(page.locator("#status")).to_contain_text("Saved")
        page.reload()
        page.wait_for_selector(".scale.current")
        for pane in ("#record", "#text-a", "#text-b"):
            expect(page.locator(pane)).to_contain_text(MARKUP)
        assert page.input_value("#comment") == MARKUP
        page.keyboard.type("/<IMG src=x onerror=alert(1")
        expect(page.locator("#record li:visible")).to_have_count(1)
        expect(page.locator("#record mark")).to_have_text("<img src=x onerror=alert(1")
        assert page.locator("img, body script, .scroll b, header b").count() == 0
        assert chosen(page) == ""
    with browser_site(warehouse).serving() as url:
        page.goto(f"{url}&system={SYSTEM}")
        page.click("td a")
        for pane in (".output", ".reference", "details"):
            expect(page.locator(pane).first).to_contain_text(MARKUP)
        assert page.locator("img, script, .text b").count() == 0


def test_the_browser_marks_concepts_and_shows_raw_rows(warehouse, page):
    text = "🙂 Sepsis and gout. Value 99."
    [output] = warehouse.sql(
        """
        select *, (select min(row_id) from raw_mimic3.labevents where value is not null) as row_id
        from marts.outputs inner join marts.configurations using (configuration_id)
        inner join results.reference_texts using (snapshot_id, case_id, section)
        where name = ? and section = 'hospital_course' order by case_id limit 1
        """,
        [SYSTEM],
    )
    mark = {"start_char": 25, "end_char": 27, "kind": "value", "status": "earlier", "source_table": "labevents"}
    mark |= {"source_row_id": output["row_id"], "hidden_row_id": output["row_id"] + 1}
    with warehouse.write() as con:
        con.execute("update results.outputs set text = ? where output_id = ?", [text, output["output_id"]])
        con.execute("update results.groundings set marks = ? where output_id = ?", [[mark], output["output_id"]])
        con.execute("update results.texts set text = 'Sepsis. Pneumonia.' where text_hash = ?", [output["text_hash"]])
    with browser_site(warehouse).serving() as url:
        page.goto(url)
        expect(page.locator("tbody tr")).to_have_count(50)
        page.click("text=Next")
        expect(page.locator("nav")).to_contain_text("51 to 100")
        page.select_option("[name=system]", SYSTEM)
        page.fill("[name=case]", output["case_id"])
        page.keyboard.press("Enter")
        expect(page.locator("tbody tr")).to_have_count(1)
        page.click("td a")
        section = page.locator(".columns", has_text=text)
        expect(section.locator(".matched")).to_have_text(["Sepsis", "Sepsis"])
        expect(section.locator(".extra")).to_have_text("gout")
        expect(section.locator(".missed")).to_have_text("Pneumonia")
        expect(section.locator(".earlier.hidden-later")).to_have_text("99")
        section.locator(".earlier").click()
        for row in warehouse.sql("from raw_mimic3.labevents where row_id - ? in (0, 1)", [output["row_id"]]):
            expect(page.locator(".verdict:visible")).to_contain_text(f"labevents, row {row['row_id']}")
            expect(page.locator(".verdict:visible")).to_contain_text(str(row["itemid"]))


def test_the_browser_opens_every_kind_of_system(warehouse):
    site = browser_site(warehouse)
    client = site.app.test_client()
    query = """
        select distinct on (task, approach) * from marts.case_results inner join marts.configurations
        using (configuration_id) where status = 'done' order by task, approach, configuration_id, case_id
    """
    for row in warehouse.sql(query):
        arguments = {"token": site.token, "case": row["case_id"]}
        response = client.get(f"/work/{row['configuration_id']}", query_string=arguments)
        assert response.status_code == 200
        assert ("No prompt was sent" in response.text) == (row["approach"] == "baseline")
    arguments = {"token": site.token, "case": one(warehouse, "select min(generation_id) from results.generations")}
    assert "1 to 1 of 1<" in client.get("/", query_string=arguments).text


@given(st.text(min_size=1), st.data())
def test_pieces_keep_the_text_whatever_overlaps(text, data):
    spans = st.lists(st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted), max_size=4)
    mentions = [Mention(start, end, "C1") for start, end in data.draw(spans)]
    marks = [{"start_char": start, "end_char": end} for start, end in data.draw(spans)]
    cut = pieces(text, mentions, set(), marks)
    assert "".join(piece.text for piece in cut) == text
    covered = {char for mark in marks for char in range(mark["start_char"], mark["end_char"])}
    assert sum(len(piece.text) for piece in cut if piece.mark) == len(covered)
