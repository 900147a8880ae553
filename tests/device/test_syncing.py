import shutil

from tenochtitlan_desk.desk import games, trading


def blue(app):
    gutter = app.desk.game.gutters["blue"]
    return gutter.trade_count, gutter.stock, gutter.till


def test_a_trade_reaches_the_master_and_through_it_the_other_stands(camp):
    master = camp.master()
    stand, other = camp.stand(master, "blue", stock=40), camp.stand(master, "green")
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.settle()
    assert blue(master) == blue(other) == (1, 30, 97)


def test_the_master_lists_each_device_with_its_gutter(camp):
    master = camp.master()
    stand = camp.stand(master, "blue")
    stand.change_profile(name="Am Tor")
    camp.wait(lambda: [d.name for d in master.sync.state.devices] == ["Am Tor"])
    camp.settle()
    (device,) = master.sync.state.devices
    assert (device.role, device.colours, device.game) == ("stand", ("blue",), master.desk.game.game.id)
    assert (device.links, device.age_s, device.complete) == (1, 0, True)
    assert stand.sync.state.master.id == master.desk.device


def test_trades_wait_through_an_outage_and_restarts_and_then_arrive_unaided(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    trading.book_trade(stand.desk, "blue", "buy", 4)
    camp.settle()
    camp.close(master)
    camp.wait(lambda: not stand.sync.state.master_in_reach)
    trading.book_trade(stand.desk, "blue", "buy", 5)
    trading.book_trade(stand.desk, "blue", "buy", 1)
    stand = camp.restart(stand)
    assert stand.sync.state.waiting_trades == 2
    master = camp.device("master")
    camp.settle()
    assert blue(master) == (3, 30, 97)
    assert stand.sync.state.waiting_trades == 0


def test_both_copies_of_a_data_folder_link_and_lose_nothing(camp):
    master = camp.master()
    stand = camp.stand(master, "blue", stock=40)
    camp.close(stand)
    shutil.copytree(stand.folder, camp.folder / "copy")
    twins = camp.device("blue"), camp.device("copy")
    camp.wait(lambda: master.sync.state.devices[0].copied)
    for twin in twins:
        trading.book_trade(twin.desk, "blue", "buy", 10)
    camp.settle()
    assert blue(master) == (2, 20, 194)
    assert all(app.desk.game.gutters["blue"].contested for app in (master, *twins))


def test_a_stand_replaces_a_dead_master_without_pairing_and_the_old_one_steps_back(camp):
    master = camp.master()
    stand, heir = camp.stand(master, "blue", stock=40), camp.stand(master, "green")
    camp.wait(
        lambda: all([d.role for d in s.sync.state.devices] == ["master", "stand"] for s in (stand, heir))
    )
    camp.close(master)
    heir.take_role("master")
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.settle()
    assert blue(heir) == (1, 30, 97)
    assert stand.sync.state.master.id == heir.desk.device

    master = camp.device("master")
    camp.wait(lambda: master.sync.state.superseded_by == heir.desk.device)
    camp.settle()
    assert (master.profile.role, heir.profile.role, blue(master)) == (None, "master", (1, 30, 97))


def test_a_stand_that_began_alone_is_asked_until_the_master_joins_its_game(camp):
    master, stand = camp.master(), camp.lone_stand("blue")
    own = games.create_game(stand.desk)
    trading.open_shift(stand.desk, "blue", 40)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.pair(master, stand)
    camp.wait(lambda: stand.sync.state.asking and master.desk.game_index.find(own))
    assert stand.desk.game.game.id == own

    games.join_game(master.desk, own)
    camp.wait(lambda: not stand.sync.state.asking)
    assert stand.desk.game.game == master.desk.game.game
    assert blue(master) == (1, 30, 97)
