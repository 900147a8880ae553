import pytest

from tenochtitlan_desk.network.address import parse_address
from tenochtitlan_desk.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.20", ("192.168.1.20", 14325)),
        (" 192.168.001.020:8000 ", ("192.168.1.20", 8000)),
        ("localhost:0", ("127.0.0.1", 0)),
        ("Leitung-PC", ("leitung-pc", 14325)),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    assert parse_address(typed) == meant


@pytest.mark.parametrize(
    "typed", ["", "192.168.1", "192.168.1.256", "192.168.1.2:", "10.0.0.1:65536", "a..b", "a/b"]
)
def test_a_mistyped_address_is_refused(typed):
    with pytest.raises(Refusal, match="bad_address"):
        parse_address(typed)
