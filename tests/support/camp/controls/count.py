from tests.support.camp.device import Control, key


def _count(view):
    controls = {"note": Control(view.note)}
    for district, status in view.districts:
        controls[f"district_{district.key}"] = key(f"{district.name} {status}", "show_district", district.key)
    if view.district:
        controls |= {
            "total": Control(view.total),
            "remove": key("", "switch_removing", off=not view.can_remove),
            "amend": key("", "amend", off=not view.can_amend),
            "save": key(view.save, "save", off=view.saved),
        }
    for cell in view.cells:
        sort = cell.kind, cell.building.floors, cell.building.roof
        name = f"{cell.kind}{cell.building.floors}{'roof' * cell.building.roof}"
        off = view.removing and not cell.count
        controls[f"{'less' if view.removing else 'add'}_{name}"] = key("", "count", *sort, off=off)
        controls[f"count_{name}"] = cell.count and Control(cell.count)
    return controls


PAGES = {"FinalCountPage": _count}
