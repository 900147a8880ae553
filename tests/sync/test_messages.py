import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.sync.messages import Message, read_message
from tests.support.camp.camp import Camp

TRANSCRIPT = Path(__file__).with_name("transcript.jsonl")
LINES = [json.loads(line) for line in TRANSCRIPT.read_text("utf-8").splitlines()]
MESSAGES = [line["message"] for line in LINES]
CODES = {"peer_malformed", "peer_newer", "peer_older"}

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from([-1, 0, 2**53 - 1, 2**63])
    | st.text(max_size=70),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@st.composite
def altered(draw, value):
    """The value with one part, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 9)) == 0:
        return draw(values)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = draw(altered(value[key]))
    return copy


@st.composite
def damaged(draw):
    frame = json.dumps(draw(st.sampled_from(MESSAGES))).encode()
    at = draw(st.integers(0, len(frame)))
    return frame[:at] + draw(st.binary(max_size=3)) + frame[at + draw(st.integers(0, 3)) :]


def outcome(frame):
    try:
        return read_message(frame)
    except Refusal as refusal:
        return refusal.code


@seeded
@given(st.binary() | damaged())
def test_any_bytes_give_a_message_or_a_refusal(frame):
    result = outcome(frame)
    assert isinstance(result, Message) or result in CODES


@settings(seeded, max_examples=120)
@given(st.sampled_from(MESSAGES).flatmap(altered))
def test_no_altered_message_harms_what_the_master_holds(message):
    camp = Camp()
    master = camp.laptop
    link = camp.air.link(master, camp.program("stand"))
    held = master.desk.history.everything(master.desk.history.games())
    master.replication.received(link, json.dumps(message).encode())
    camp.air.run(0.5)
    camp.close()
    assert master.desk.history.unknown(held) == []
    assert set(master.refused_peers) <= CODES


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        pytest.param(b'{"type":"ack","v":3,"number":1}', "peer_newer", id="newer"),
        pytest.param(b'{"type":"gossip","v":7}', "peer_newer", id="newer kind"),
        pytest.param(b'{"type":"gossip","v":2}', "peer_malformed", id="unknown kind"),
        pytest.param(b'{"type":"ack","v":2,"number":-1}', "peer_malformed", id="negative"),
        pytest.param(
            b'{"type":"batch","v":2,"number":1,"entries":[["g","s",0]]}', "peer_malformed", id="short"
        ),
        pytest.param(b'{"type":"\xff","v":2}', "peer_malformed", id="not UTF-8"),
        pytest.param(b'{"x":' + b"[" * 500_000 + b"]" * 500_000 + b"}", "peer_malformed", id="nested"),
        pytest.param(b" " * (2 * 1024 * 1024 + 1), "peer_oversized", id="oversized"),
    ],
)
def test_a_bad_frame_is_refused_by_its_cause(frame, code):
    assert outcome(frame) == code


def test_a_field_from_a_later_release_is_ignored():
    assert outcome(b'{"type":"ack","v":2,"number":5,"colour":"teal"}').number == 5
