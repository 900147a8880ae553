from tenochtitlan_desk.rules import events
from tenochtitlan_desk.screens.master.journal_search import GROUPS


def test_every_kind_of_entry_is_filed_in_one_group_of_the_journal_search():
    filed = sorted(kind.__name__ for kinds in GROUPS.values() for kind in kinds)
    assert filed == sorted(kind.__name__ for kind in events.KINDS), "name the kind in journal_search.GROUPS"
