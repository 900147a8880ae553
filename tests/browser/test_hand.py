"""What a hand does to a phone: more fingers than one, swipes, the browser's Back, and taps that keep it awake."""

import time

import pytest

from tests.support.browsers.camp import cut

pytestmark = pytest.mark.namespaces

THUMB, FINGER = 1, 2


def open_stand(camp):
    master = camp.master()
    phone = camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm")
    return master, phone


def stock(phone):
    phone.settle()
    return int(phone.text("stock").split()[0])


def test_a_key_answers_its_own_finger_whatever_the_others_do(chromium_camp):
    master, phone = open_stand(chromium_camp)
    finger = phone.engine.finger

    # A thumb rests on the glass and stirs, first beside the keys and then on one.
    for rest, left in (("title", 35), ("sell9", 32)):
        x, y = phone.aim(rest)
        finger("touchStart", THUMB, x, y)
        finger("touchMove", THUMB, x, y + 20)
        phone.tap("buy3", "confirm")
        finger("touchEnd", THUMB, x, y + 20)
        assert (stock(phone), phone.is_enabled("confirm")) == (left, False)

    # On the key that books: a long rest, a finger that slides off, and two fingers at once.
    phone.tap("buy2")
    (x, y), now = phone.aim("confirm"), time.time()
    finger("touchStart", THUMB, x, y, now)
    finger("touchEnd", THUMB, x, y, now + 1.1)
    time.sleep(1.1)
    finger("touchStart", FINGER, x, y)
    finger("touchMove", FINGER, x, 10)
    finger("touchEnd", FINGER, x, 10)
    assert stock(phone) == 32
    now = time.time()
    for deed in ("touchStart", "touchEnd"):
        finger(deed, THUMB, x - 15, y, now)
        finger(deed, FINGER, x + 15, y, now)
    assert (stock(phone), phone.has("notice")) == (30, False)

    # Two thumbs type, and the second comes down before the first is up.
    phone.tap("sellMore")
    one, two, now = phone.aim("digit1"), phone.aim("digit2"), time.time()
    for deed in ("touchStart", "touchEnd"):
        finger(deed, THUMB, *one, now)
        finger(deed, FINGER, *two, now)
    phone.wait_for("typed", "12")

    # The second half of a double tap falls on the key beneath the dialog.
    cancel, now = phone.aim("dialogCancel"), time.time()
    for deed in ("touchStart", "touchEnd") * 2:
        finger(deed, FINGER, *cancel, now)
    assert (stock(phone), phone.has("dialog"), phone.is_enabled("confirm")) == (30, False, False)

    phone.engine.run("document.querySelector('[data-testid=buy1]').click()")
    phone.settle()
    phone.engine.run("document.querySelector('[data-testid=confirm]').focus()")
    phone.engine.send("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r")
    phone.wait_for("stock", "29 ")
    phone.wait_until_sent()
    assert master.view()["gutters"]["blue"][:2] == [4, 29]


def test_a_swipe_scrolls_a_list_and_presses_none_of_its_keys(chromium_camp):
    master = chromium_camp.master()
    master.count(38)
    for _ in range(12):
        master.trade("sell", 1)
    phone = chromium_camp.phone(master.invitation("stand", "blue"))
    phone.tap("confirm", "more", "trades")
    x, y = phone.aim("void3")
    phone.engine.finger("touchStart", FINGER, x, y)
    for step in range(1, 6):
        phone.engine.finger("touchMove", FINGER, x, y - 20 * step)
    phone.engine.finger("touchEnd", FINGER, x, y - 100)
    phone.wait(lambda: phone.ask("document.querySelector('.list').scrollTop") > 50)
    assert not phone.has("dialog")


def test_back_closes_a_dialog_then_a_list_and_then_leads_to_the_cached_entrance(camp):
    _, phone = open_stand(camp)
    cut(phone)
    phone.tap("buy3", "confirm", "more", "trades", "void0")
    phone.engine.back()
    phone.wait(lambda: not phone.has("dialog"))
    assert phone.has("void0")
    phone.engine.back()
    phone.wait_for("stock", "35 ")
    # What keys have closed costs no Back of its own.
    phone.tap("more", "trades", "void0", "dialogCancel", "back")
    phone.engine.back()
    phone.wait_for("enter")
    phone.go_in()
    phone.wait_for("stock", "35 ")


def test_the_first_tap_starts_a_video_that_never_ends_and_the_sound_of_the_horn(chromium_camp):
    master = chromium_camp.master()
    phone = chromium_camp.phone(master.invitation("stand", "blue"))
    phone.engine.run("""(window.made = [], window.horns = [],
        window.AudioContext = class extends AudioContext { constructor() { made.push(super()); } },
        OscillatorNode.prototype.start = function () { horns.push(this.context.state); },
        OscillatorNode.prototype.stop = () => {}, 0)""")
    assert phone.ask("document.querySelector('video')") is None
    phone.tap("confirm")
    wound_back = phone.engine.run("""new Promise(done => {
        const video = document.querySelector("video");
        setTimeout(() => done([video.error?.message, video.currentTime]), 20000);
        video.onseeked = () => done([video.paused, video.muted, video.loop, video.videoWidth > 0,
                                     video.webkitAudioDecodedByteCount > 0]);
    })""")
    assert wound_back == [False, False, False, True, True]

    phone.engine.run("(document.querySelector('video').pause(), made[0].suspend())")  # As a call does.
    phone.tap("linkChip", "back")
    phone.wait(lambda: phone.ask("!document.querySelector('video').paused && made[0].state == 'running'"))
    master.evaluate("play.adjust_clock(desk, 9 * 60_000)")
    phone.wait(lambda: phone.ask("horns") == ["running"])
    assert phone.ask("made.length") == 1
