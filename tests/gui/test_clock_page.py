from tenochtitlan_desk.desk import play
from tests.support.leader import open_master, paired_stand, shows
from tests.support.time import Time


def test_the_leader_runs_the_clock_and_a_single_tap_only_pauses_it(open_screen):
    master = open_master(open_screen, time=Time())
    master.tap("clockChip", "start", "dialogCancel")
    assert master.desk.clock.reading() is None
    master.tap("start", "option0")
    master.pass_time(minutes=10)
    master.tap("pause", "pauseLeave")
    master.pass_time(minutes=5)
    master.tap("minuteMore", "minuteMore", "minuteMore", "minuteLess")
    assert (master.text("timeLeft"), master.text("applyChange")) == ("80:00", "Auf 82:00 stellen")
    master.tap("applyChange", "minuteLess", "dropChange", "resume")
    master.pass_time(seconds=30)
    assert master.text("timeLeft") == "81:30"
    master.tap("typeTime")
    master.type("12:05")
    assert master.text("timeLeft") == "12:05"


def test_a_time_that_is_unclear_or_too_long_is_refused(open_screen):
    master = open_master(open_screen, time=Time())
    master.tap("clockChip")
    for typed, cause in (("12:5", "zweistellig"), ("1:2:3", "zweistellig"), ("91", "90")):
        master.tap("typeTime")
        master.type(typed)
        assert cause in master.notice
        master.tap("dialogCancel")
    assert master.desk.clock.reading() is None


def test_a_stand_starts_by_hand_until_the_master_starts_the_clock(open_screen):
    master = open_master(open_screen)
    stand = paired_stand(open_screen, master, "blue")
    stand.tap("clockChip", "start", "option0")
    master.tap("clockChip")
    shows(master, "clockState", "Von Hand gestartet")
    master.tap("start", "option0")
    shows(stand, "clockState", "Die Leitung stellt sie")
    assert not any(stand.has(key) for key in ("start", "pause", "typeTime", "minuteMore"))


def test_after_a_restart_the_clock_waits_to_be_confirmed(open_screen):
    time = Time()
    master = open_master(open_screen, time=time)
    play.start_clock(master.desk)
    master.close()
    time.advance(minutes=20)
    master = open_screen(folder=master.folder, time=time)
    assert master.text("clockChip") == "70:00 unbestätigt"
    master.tap("clockChip", "confirmTime", "option0")
    assert master.text("clockChip") == "noch 70:00"


def test_a_typed_time_that_gives_a_signal_is_asked_about(open_screen):
    master = open_master(open_screen, time=Time())
    master.tap("clockChip", "start", "option0", "typeTime")
    master.type(4)
    assert master.text("dialogText") == "Dann kommt sofort das Signal „Muschelhorn!“."
    master.tap("dialogCancel")
    assert master.text("timeLeft") == "90:00"
    master.tap("typeTime")
    master.type(0)
    master.tap("option0")
    assert (master.text("timeLeft"), master.has("pause")) == ("0:00", False)
    master.tap("toFinalCount")
    assert master.shell.page_name == "final_count"
