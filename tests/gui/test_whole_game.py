"""One game from creation to ceremony, by touch alone, on seven devices linked over loopback."""

from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.attention.attention import doubts
from tests.support.yard import FastTime, count, in_step, seat

# Each gutter starts with 38 stones: 36 to 40 lie in zone 9, 31 to 35 in zone 10, 41 to 45 in zone 8.
# Keys tapped, then the stock and the till that must result.
TRADES = {
    "blue": (["sell2", "buy10"], 30, -2 * 9 + (4 * 9 + 5 * 10 + 11)),
    "yellow": (["buy3", "sell3"], 38, (9 + 9 + 10) - 3 * 9),
    "green": (["sell7"], 45, -(2 * 9 + 5 * 8)),
    "white": (["buy6", "buy3"], 29, (2 * 9 + 4 * 10) + (10 + 11 + 11)),
}


def test_a_whole_game_from_creation_to_ceremony(open_screen):
    time = FastTime()
    master, base, site, *stands = devices = [open_screen(time=time) for _ in range(7)]
    stand = dict(zip(COLOURS, stands, strict=True))

    master.tap("role_master", "create")
    seat(master, {"base_blue": base, "site": site, **{f"stand_{c}": stand[c] for c in COLOURS}})
    for screen in stands:
        screen.tap("confirm")
    master.tap("go_stations")
    master.wait(lambda: master.text("readySummary") == "4 von 4 Börsen bereit")
    master.tap("back", "clockChip", "start", "option0", "back")
    master.wait(lambda: all((now := d.desk.clock.reading()) and now.confirmed for d in devices))

    base.tap("issueSlip", "payRow", "payRow", "payRow")
    for colour, (keys, _, _) in TRADES.items():
        for key in keys:
            stand[colour].tap(key, "confirm")
    site.tap("new_blue", *(f"colour_{colour}" for colour in COLOURS), "found", "plot_blue_0", "finish_floor")
    site.tap("new_green", "colour_green", "colour_white", "found")
    time.wind(devices, minutes=80)
    assert all("Muschelhorn!" in screen.texts() for screen in devices)
    assert not base.item("payRow").isEnabled()

    site.tap("banner", "plot_blue_0", "begin_floor")
    time.wind(devices, minutes=7)
    site.tap("banner", "plot_blue_0")
    assert not site.item("begin_floor").isEnabled()
    site.tap("finish_floor", "plot_blue_0", "set_roof")
    time.wind(devices, minutes=3)
    for screen in devices:
        assert "Schluss!" in screen.texts()
        screen.tap("banner")

    site.tap("menu", "go_final_count")
    count(site, "blue", "villa3roof", "house1")
    count(site, "green", "villa3roof", "house3")
    stand["white"].tap("menu", "go_final_count")
    count(stand["white"], "white", "palace3roof")
    master.tap("menu", "go_ceremony", "go_final_count")
    count(master, "yellow", "villa2", "house2roof")
    in_step(*devices)
    # That a counter has nothing unsaved is said in its next beat, after the entries.
    master.wait(lambda: all(doubt.code.startswith("count_") for doubt in doubts(master.app)))

    master.shell.go_home()
    assert master.text("next") == "Viertel Gelb prüfen"  # The site recorded blue alone.
    master.tap("next", "option4", "option0")
    master.tap(*["next"] * 4)
    shown = [[master.text(f"{part}{n}") for part in ("district", "points", "pallets")] for n in range(4)]
    assert shown == [
        ["Weiß", f"{50 + 9} Punkte", "5 Paletten"],
        ["Grün", f"{30 + 6 + 10} Punkte", "3 Paletten"],
        ["Blau", f"{30 + 6 + 2} Punkte", "1 Palette"],
        ["Gelb", f"{18 + 6 + 2} Punkte", ""],
    ]
    for screen in devices:
        state = screen.desk.game
        assert {c: (g.stock, g.till) for c, g in state.gutters.items()} == {
            c: t[1:] for c, t in TRADES.items()
        }
        assert (len(state.slips("blue")), len(state.rows("blue"))) == (1, 3)
