from tests.support.camp.device import Control, key


def _site(view):
    held = view.in_hand
    controls = {
        "headline": Control(view.headline),
        "undo": not held.district and key("", "undo", off=not view.can_undo),
        "late": view.signal and key(view.signal, "allow_late"),
        "cancel": (held.district or view.steps) and key("", "cancel"),
        "give": view.steps and key("", "give"),
    }
    for city in view.cities:
        district = city.district
        controls[f"new_{district.key}"] = key(district.name, "plan", district.key, off=not view.can_plan)
        for n, (plot, _) in enumerate(city.plots):
            controls[f"plot_{district.key}_{n}"] = key("", "select", plot)
    for step in view.steps:
        text, tone = f"{step.text} {step.detail}", "primary" * step.legal
        controls[step.activity] = key(text, "take_step", step.activity, off=not step.offered, tone=tone)
    if held.district:
        controls["found"] = key(view.found_text, "found", off=not view.can_found)
        for colour in view.colours:
            text = "✓ " * (colour.key in held.colours) + colour.name
            controls[f"colour_{colour.key}"] = key(text, "toggle_colour", colour.key)
    for whole in view.wholes:
        off = not (view.makes_building and view.can_found)
        controls[f"whole{whole.floors}{'roof' * whole.roof}"] = key(
            "", "record", whole.floors, whole.roof, off=off
        )
    return controls


PAGES = {"BuildingSitePage": _site}
