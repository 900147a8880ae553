from functools import reduce
from itertools import permutations

from tenochtitlan_desk.sync.pins import merged, paired_devices, with_device, without_device

BOTH = with_device(with_device((), "blue", b"1"), "green", b"2")


def test_a_removal_wins_over_an_older_list_in_whatever_order_lists_meet():
    lists = [BOTH, without_device(BOTH, "blue"), with_device(BOTH, "white", b"3")]
    (result,) = {reduce(merged, order) for order in permutations(lists)}
    assert paired_devices(result) == {"green", "white"}


def test_pairing_again_wins_over_the_removal():
    removed = without_device(BOTH, "blue")
    assert paired_devices(merged(removed, with_device(removed, "blue", b"1"))) == {"blue", "green"}


def test_removing_a_device_removes_every_key_it_has_had():
    assert paired_devices(without_device(with_device(BOTH, "blue", b"new key"), "blue")) == {"green"}
