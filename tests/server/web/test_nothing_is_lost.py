"""What a person typed or chose outlives a refusal, a reload and a lost server. In Chromium."""

import os

import pytest

import kibitz
from kibitz.content import export_folder
from kibitz.server.limits import UPLOAD_BYTES
from tests.browser import *  # noqa: F403

CARDS = export_folder(kibitz.games()["unicornio"])["characters.csv"]
OPEN = "#with-content button.primary >> nth=0"
JOINED = "[data-socket][data-connected]"


@pytest.fixture
def person(visitors):
    """Chromium reports each refusal and lost connection on its console, and here they are meant."""
    made = []

    def make():
        made.append(visitors())
        return made[-1]

    yield make
    for each in made:
        each.errors[:] = [error for error in each.errors if "Failed to load resource" not in error]


def chosen_files(page):
    return page.eval_on_selector("#content", "field => [...field.files].map(file => file.name)")


def waiting_room(host, players=3):
    host.page.goto(f"{host.site}/games/unicornio/new")
    host.page.check(f"[name=players][value='{players}']")
    for seat in range(1, players):
        host.page.select_option(f"[name=seat-{seat}]", "friend")
    host.page.click(OPEN)
    host.page.wait_for_selector(JOINED)
    return host.page.url


def test_the_set_up_form_keeps_its_file_and_fields_through_every_mishap(person, tmp_path):
    designer = person()
    page, file = designer.page, tmp_path / "characters.csv"
    file.write_bytes(CARDS.replace(b"copies", b"quantity", 1))
    page.goto(f"{designer.site}/games/unicornio/new")
    page.check("[name=players][value='2']")
    page.fill("[name=name-0]", "Ada")
    page.select_option("#setting-first_player", "4")
    page.set_input_files("#content", file)

    page.route("**/new", lambda route: route.abort(), times=1)
    page.click(OPEN)
    page.wait_for_selector(".errors >> text=did not answer")
    page.reload()
    page.click(".languages summary")
    page.click(".languages [lang=es]")
    page.wait_for_selector("html[lang=es]")
    page.click(OPEN)
    page.wait_for_selector(".notice >> text=quantity")
    designer.check_accessibility()
    page.click("[name=seen]")
    page.wait_for_selector(".errors")
    assert (chosen_files(page), page.input_value("[name=name-0]")) == (["characters.csv"], "Ada")
    assert not page.is_visible("[name=seat-2]")

    page.select_option("#setting-first_player", "0")
    file.write_bytes(CARDS)
    os.utime(file, (1e9, 1e9))
    page.click(OPEN)
    page.wait_for_selector(".errors >> text=ha cambiado")
    page.set_input_files("#content", file)
    page.dblclick(OPEN)
    designer.ready()
    page.goto(f"{designer.site}/mine")
    assert page.locator(".tables li").count() == 1


def test_a_file_that_is_too_large_is_refused_on_its_form(person, tmp_path):
    designer = person()
    with (tmp_path / "huge.xlsx").open("wb") as file:
        file.truncate(UPLOAD_BYTES + 1)
    designer.page.goto(f"{designer.site}/games/unicornio/print")
    designer.page.set_input_files("#content", file.name)
    designer.page.click(OPEN)
    designer.page.wait_for_selector(".errors >> text=larger than the limit")
    assert chosen_files(designer.page) == ["huge.xlsx"]


def test_a_waiting_room_keeps_the_hosts_choices_and_a_freed_friend_can_sit_again(person):
    host, friend = person(), person()
    friend.page.goto(waiting_room(host))
    level = "[action$='/seats/2'] select"
    host.page.select_option(level, "strong")
    for _ in range(2):
        friend.page.fill("#name", "Bo")
        friend.page.click("[form=sit][value='1']")
        friend.page.wait_for_selector("details #sit", state="attached")
        host.page.wait_for_selector("[data-region=seats] >> text=Bo >> visible=true")
        assert host.page.input_value(level) == "strong"
        with host.page.expect_navigation():
            host.page.click("[action$='/seats/1'] button >> text=Free")
        friend.page.wait_for_selector("#name")
    # A script puts the choice back once the new page has loaded.
    host.page.wait_for_selector(f"{level} option[value=strong]:checked", state="attached")


@pytest.mark.parametrize("place", ["waiting room", "table"])
def test_a_chat_message_is_kept_until_the_server_has_it(person, place):
    talker = person()
    page = talker.page
    if place == "table":
        address = f"{talker.site}/api/tables/{talker.sit('unicornio', 2)}/chat"
        page.request.post(address, data={"text": "hi"})  # A lone player sees no chat until it has a line.
    else:
        waiting_room(talker)
    page.fill("[name=text]", "hello\u202e")
    page.keyboard.press("Enter")
    page.wait_for_selector("text=control characters")
    assert page.input_value("[name=text]") == "hello\u202e"
    page.fill("[name=text]", "hello")
    page.reload()
    page.wait_for_selector("[data-connected]")
    page.press("[name=text]", "Enter")
    page.wait_for_selector("[data-region=chat] >> text=hello")
    assert page.input_value("[name=text]") == ""


def test_a_waiting_room_notices_a_silent_socket_and_gives_back_what_it_swallowed(person):
    host = person()
    page, sockets = host.page, []
    page.clock.install()

    def answer_only_at_first(socket):
        sockets.append(socket)
        if len(sockets) == 1:
            socket.send('{"regions": {}}')

    page.route_web_socket("**/waiting", answer_only_at_first)
    waiting_room(host)
    page.fill("[name=text]", "anyone?")
    page.keyboard.press("Enter")
    page.clock.run_for(40_000)
    page.wait_for_selector("[data-offline]")
    assert page.input_value("[name=text]") == "anyone?" and len(sockets) > 1


def test_a_private_link_outlives_a_change_of_language(person):
    laptop, phone = person(), person()
    laptop.page.goto(f"{laptop.site}/t/{laptop.sit('unicornio', 2)}/share")
    laptop.page.click("button[name=seat]")
    phone.page.goto(laptop.page.input_value("#private"))
    phone.page.click(".languages summary")
    phone.page.click(".languages [lang=cs]")
    phone.page.dblclick("html[lang=cs] button.primary")
    phone.ready()
    assert phone.page.request.get(phone.page.url.replace("/t/", "/api/tables/")).json()["you"] == 0
