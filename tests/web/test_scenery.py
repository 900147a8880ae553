import gzip
import json

from tenochtitlan_desk.art.drawing import parts
from tenochtitlan_desk.web import scenery
from tenochtitlan_desk.web.pages import Pages


def test_the_scenery_is_a_file_of_its_own_which_no_page_carries():
    served = json.loads(gzip.decompress(scenery.file_at(f"{scenery.folder()}parts", packed=True)))
    pages = Pages()
    assert served["parts"]["temple"] == parts()["temple"]
    assert b"shrine" not in pages.app + pages.entrance


def test_no_other_path_leads_to_a_file():
    paths = ("parts", "/parts", "/art/00000000/parts", f"{scenery.folder()}../parts", scenery.folder())
    assert [scenery.file_at(path, packed=False) for path in paths] == [None] * len(paths)
