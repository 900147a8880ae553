import pytest
from msgspec import Struct

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.refusal import Refusal


class Unheard(Struct):
    pass


@pytest.mark.parametrize(
    ("event", "game_ms"),
    [
        (ev.TradeBooked("blue", "shift", "bogus", 2, 18, 38, ()), None),
        (ev.RowPaid("pink"), None),
        (ev.BoardSet(revealed=5), None),
        (ev.ClockSet("start", True, -1), None),
        (ev.FindingNoted("\ud800"), None),
        (ev.SheetImported("hash", "name", 10**5000), None),
        (Unheard(), None),
        (ev.RowPaid("blue"), 2**53),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_desk_writes_nothing_of_a_transaction_with_an_entry_that_would_be_set_aside(event, game_ms):
    desk = Desk.in_memory()
    games.create_game(desk)

    def write():
        with desk.writing() as draft:
            draft.add(ev.SlipIssued("blue"))
            draft.add(event, game_ms=game_ms)

    with pytest.raises(Refusal, match="entry_invalid"):
        write()
    assert [entry.kind for entry in desk.store.entries()] == ["GameCreated"]
