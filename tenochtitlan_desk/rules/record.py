"""An entry together with its decoded body."""

from typing import Generic, TypeVar

from msgspec import Struct

from tenochtitlan_desk.rules.entry import Entry, Order, order_of

E_co = TypeVar("E_co", covariant=True)


class Record(Struct, Generic[E_co], frozen=True, gc=False):
    entry: Entry
    event: E_co

    @property
    def id(self) -> str:
        return self.entry.id


def by_order(record: Record[object]) -> Order:
    return order_of(record.entry)
