"""Chips, servings, the cooking view, timers, the shopping list and files."""

import json

import pytest
from playwright.sync_api import expect

from knowledge.replies.reply import Attachment, Reply
from knowledge.store.web_sessions import WebSessions

pytestmark = pytest.mark.slow
# Counts what the page asks of a screen and a loudspeaker, which this browser does not have.
DEVICES = """() => {
    Object.assign(window, { locks: 0, tones: 0 });
    navigator.wakeLock.request = async () => (
        locks++, { released: false, release() { locks--; this.released = true } });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) };
}"""


def open_recipe(cook):
    cook.say("Gout-diet pasta with celery")
    cook.press("1. ")


def test_each_kind_of_chip_can_be_removed(cook):
    cook.say("vegan Thai curry in 45 minutes without mushrooms")
    chips = ["vegan", "Thai", "curry", "within 45 min", "no mushroom"]
    while chips:
        expect(cook.page.locator("#chips li")).to_have_text(chips)
        cook.press(f"Remove {chips.pop()}")
    expect(cook.page.locator("#chips li")).to_have_count(0)


def test_what_a_pantry_lacks_does_not_become_chips(cook):
    cook.press("What can I cook with leeks and potatoes?")
    expect(cook.reply).to_contain_text("To buy")
    expect(cook.page.locator("#chips li")).to_have_count(0)


def test_quick_taps_on_servings_scale_the_recipe_once(cook):
    open_recipe(cook)
    servings = int(cook.reply.locator("output").inner_text().split()[-1])
    lines = cook.reply.locator(".ingredients").first.inner_text()
    cook.answered(cook.page.get_by_role("button", name="More servings").dblclick)
    expect(cook.reply.locator("output")).to_have_text(f"Serves {servings + 2}")
    assert cook.reply.locator(".ingredients").first.inner_text() != lines
    expect(cook.page.get_by_role("button", name="More servings")).to_have_count(1)


@pytest.mark.parametrize("cook", ["phone", "desktop"], indirect=True)
def test_cooking_shows_one_step_and_keeps_the_screen_on_until_it_ends(cook):
    view = cook.page.get_by_role("region", name="Cooking")
    open_recipe(cook)
    cook.say("let's cook")
    expect(view).to_contain_text("Step 1 of")
    cook.page.reload()
    expect(view).to_contain_text("Step 1 of")
    cook.say("stop cooking")
    expect(view).to_be_hidden()

    cook.page.evaluate(DEVICES)
    cook.say("let's cook")
    cook.press("Next")
    expect(view).to_contain_text("Step 2 of")
    assert view.inner_text().count(cook.page.locator("#step").inner_text()) == 1
    assert cook.page.evaluate("locks") == 1
    cook.answered(lambda: cook.page.keyboard.press("ArrowLeft"))
    expect(view).to_contain_text("Step 1 of")
    cook.say("how many calories does it have?")
    expect(view).to_contain_text("kcal")
    cook.finds_it_accessible()
    cook.say("stop cooking")
    expect(view).to_be_hidden()
    assert cook.page.evaluate("locks") == 0


def test_a_timer_outlives_a_reload_and_can_be_cancelled(cook):
    cook.say("set a timer for 20 minutes for the rice")
    cook.page.reload()
    expect(cook.page.get_by_role("timer")).to_contain_text("19:")
    cook.finds_it_accessible()
    cook.press("Cancel timer: rice")
    expect(cook.page.get_by_role("timer")).to_have_count(0)


def test_a_timer_rings_once_even_without_a_connection(cook):
    cook.page.evaluate(DEVICES)
    cook.say("set a timer for 3 seconds for the eggs")
    cook.page.context.set_offline(True)
    expect(cook.page.get_by_role("alert")).to_contain_text("Time's up")
    assert cook.page.evaluate("tones") > 0
    cook.finds_it_accessible()
    cook.page.get_by_role("button", name="Stop").click()
    cook.page.context.set_offline(False)
    expect(cook.reply).to_contain_text("Time's up!")
    expect(cook.page.get_by_role("alert", include_hidden=True)).to_be_empty()


def test_an_erased_conversation_leaves_the_page(cook):
    cook.say("Gout-diet pasta with celery")
    cook.say("delete my chat history")
    cook.type("yes")
    expect(cook.log).not_to_contain_text("celery")
    expect(cook.page.locator(".exchange")).to_have_count(1)


@pytest.mark.parametrize("cook", ["phone", "desktop"], indirect=True)
def test_a_tick_shows_without_a_connection_and_is_saved_when_it_is_back(cook):
    page = cook.page
    cook.say("add 2 kg of potatoes, foil and milk to my shopping list")
    cook.press("Shopping list")
    page.context.set_offline(True)
    for name in ("potatoes", "foil"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("checkbox", name="foil").uncheck()
    page.context.set_offline(False)
    expect(page.locator("#list-news")).to_contain_text("Still to buy: foil")
    page.reload()
    page.get_by_role("button", name="Shopping list").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_accessible_name("2 kg potatoes")
    expect(page.get_by_role("checkbox", checked=False)).to_have_count(2)
    cook.finds_it_accessible()


def test_an_exported_list_is_a_download(cook):
    cook.say("add foil to my shopping list")
    cook.say("export the shopping list as csv")
    with cook.page.expect_download() as download:
        cook.page.get_by_role("button", name="Save shopping-list.csv").click()
    assert "foil" in download.value.path().read_text()


def test_a_diagram_is_a_picture_in_which_nothing_runs(cook, served):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="90" onload="top.ran = 1">'
        '<text y="20">whisk</text></svg>'
    )
    cook.say("hello")
    user = WebSessions(served.database).user(
        json.loads(cook.page.evaluate("localStorage['ladle.session']"))
    )
    diagram = Attachment("tree.svg", "image/svg+xml", svg)
    served.announce(user, Reply(("The task tree:",), attachments=(diagram,)))
    picture = cook.page.get_by_role("img", name="tree.svg")
    expect(picture).to_have_js_property("naturalWidth", 1200)
    assert (cook.log.locator("text").count(), cook.page.evaluate("window.ran")) == (0, None)
    cook.finds_it_accessible()
