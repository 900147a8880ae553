"""The board in a real browser."""

from tests.support.browsers.camp import cut

PROJECTOR = (1280, 720)
_MOVING = "document.getAnimations().length"
# The colour at a point of the stage, from the first drawing of the scene, which is its backdrop.
_BACKDROP_AT = """(async () => {
  const image = new Image(1920, 1504), canvas = document.createElement("canvas").getContext("2d");
  image.src = document.querySelector(".item").style.backgroundImage.slice(5, -2);
  await image.decode();
  canvas.drawImage(image, 0, 0, 192, 150);
  return [...canvas.getImageData(%d, %d, 1, 1).data];
})()"""


def test_a_board_that_is_cut_off_follows_the_signals_and_ends_by_its_own_clock(camp):
    master = camp.master()
    board = camp.phone(master.invitation("board"), size=PROJECTOR)
    board.wait_for("rate_blue", "9")
    assert board.engine.run(_BACKDROP_AT % (150, 110)) == [0x6C, 0xC2, 0xB8, 255]  # The lake.
    master.evaluate("play.adjust_clock(desk, 600_000 + 60_000)")
    board.wait_for("clock", "10:")
    board.engine.wait_until_cached()
    cut(board)
    board.enter()  # The pages and the scenery come from the cache.
    board.wait_for("stale", "Keine Verbindung")
    for skipped_s, name, text in [(60, "headline", "Muschelhorn!"), (420, "headline", "Baustopp!")]:
        _skip(board, skipped_s)
        board.wait_for(name, text)
    minutes, seconds = map(int, board.text("clock").split(":"))
    _skip(board, 60 * minutes + seconds - 5)
    board.wait_for("countdown")
    board.wait_for("headline", "Schluss!")
    assert not any(sign.isdigit() for sign in board.texts())


def _skip(board, seconds):
    board.engine.run(
        "[Date, performance].forEach(clock => { const now = clock.now.bind(clock);"
        f" clock.now = () => now() + {seconds * 1000}; }})"
    )


def test_a_pause_hides_neither_a_message_nor_the_ceremony_and_motion_can_be_declined(chromium_camp):
    master = chromium_camp.master()
    board = chromium_camp.phone(master.invitation("board"), size=PROJECTOR)
    board.wait(lambda: board.ask(_MOVING))
    wish = [{"name": "prefers-reduced-motion", "value": "reduce"}]
    board.engine.send("Emulation.setEmulatedMedia", features=wish)
    master.evaluate("[play.start_clock(desk), play.pause_clock(desk)]")
    master.evaluate("app.intercom.send([], board=True, text='<b>Gewitter</b>')")
    board.wait_for("message", "<b>Gewitter</b>")
    assert (board.text("headline"), board.has("pauseStop"), board.ask(_MOVING)) == ("PAUSE", False, 0)
    master.evaluate("[counts.count_city(desk, one, []) for one in ('blue', 'yellow', 'green', 'white')]")
    master.evaluate("show.begin_ceremony(desk)")
    board.wait_for("winner", "Siegerehrung")
    assert not board.has("message")
