"""The transcript is what release 1 said on a link. It is never recorded again: later releases must follow it."""

import json
from pathlib import Path

from tenochtitlan_desk.sync.pins import paired_devices

TRANSCRIPT = Path(__file__).parents[1] / "fixtures" / "v1" / "sync-transcript.jsonl"
LINES = [json.loads(line) for line in TRANSCRIPT.read_text("utf-8").splitlines()]


def replay(wiring, speaker):
    """Plays one side of the transcript to a new device, and returns that with its answers."""
    device, answers = wiring.device("new"), []
    device.send = lambda _link, frame: answers.append(json.loads(frame))
    device.replication.opened(1, speaker)
    for line in LINES:
        if line["from"] == speaker:
            wiring.now_ms = line["at_ms"]
            device.replication.received(1, json.dumps(line["message"]).encode())
    assert device.hung_up == []
    return device, answers


def test_a_new_device_gets_the_game_the_clock_and_the_pins_from_a_master_of_release_1(wiring):
    device, answers = replay(wiring, "master")
    gutter = device.desk.game.gutters["green"]
    assert (gutter.trade_count, gutter.stock, gutter.till) == (1, 40, -18)
    assert device.desk.game.master == device.replication.master.device == "master"
    assert device.desk.clock.reading().confirmed
    assert paired_devices(device.replication.pins) == {"master", "stand", "green"}
    said = [line["message"] for line in LINES if line["from"] == "master"]
    batches = [message for message in said if message["type"] == "batch"]
    assert [m["number"] for m in answers if m["type"] == "ack"] == [batch["number"] for batch in batches]


def test_a_device_that_heard_both_sides_states_the_frontier_that_release_1_did(wiring):
    device, answers = replay(wiring, "master")
    device.replication.opened(2, "stand")
    for line in LINES:
        if line["from"] == "stand":
            device.replication.received(2, json.dumps(line["message"]).encode())
    gutter = device.desk.game.gutters["blue"]
    assert (gutter.trade_count, gutter.stock, gutter.till) == (1, 30, 97)
    answers.clear()
    device.replication.opened(3, "third")
    stated = next(message for message in answers if message["type"] == "beat" and message["frontier"])
    last_beat = [line["message"] for line in LINES if line["message"]["type"] == "beat"][-1]
    assert (stated["frontier"], stated["pins"]) == (last_beat["frontier"], last_beat["pins"])
