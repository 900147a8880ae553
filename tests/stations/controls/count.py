from tests.stations.device import Control, key


def _count(view):
    controls = {
        "question": view.rivals and Control(view.question),
        "total": not view.rivals and Control(view.total),
        "note": Control(view.note, tone="odd" * view.odd),
        "startAgain": key("", "start_again"),
        "amend": view.can_amend and key("", "amend"),
        "save": not view.rivals and key("", "save", off=view.saved),
    }
    for district, status in view.districts:
        controls[f"district_{district.key}"] = key(f"{district.name} {status}", "show_district", district.key)
    for cell in view.cells:
        sort = cell.kind, cell.building.floors, cell.building.roof
        name = f"{cell.kind}{cell.building.floors}{'roof' * cell.building.roof}"
        controls |= {
            f"add_{name}": key("", "count", *sort, 1, tone="warning" if cell.site else ""),
            f"less_{name}": key("", "count", *sort, -1, off=not cell.count),
            f"count_{name}": Control(cell.count),
            f"site_{name}": cell.site and Control(cell.site),
        }
    for n, rival in enumerate(view.rivals):
        controls |= {
            f"source{n}": Control(rival.source),
            f"rival{n}": Control(rival.total),
            f"surplus{n}": Control(rival.surplus),
            f"amend{n}": key("", "amend_rival", rival.id),
            f"keep{n}": key("", "keep_rival", rival.id),
        }
    return controls


PAGES = {"FinalCountPage": _count}
