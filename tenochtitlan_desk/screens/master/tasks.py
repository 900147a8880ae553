"""What the leader has to do before the game and after it, each task with its state."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import show
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.building import KINDS, roof_price
from tenochtitlan_desk.rules.events import BoardSet
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.posts import staffed
from tenochtitlan_desk.rules.result import city_of
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.screens.attention.attention import doubts
from tenochtitlan_desk.screens.attention.count_questions import CountQuestion, source_of
from tenochtitlan_desk.screens.frame.offers import Offer
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.parts.readiness import ready_count, ready_text
from tenochtitlan_desk.screens.parts.swatch import Swatch, team_swatch
from tenochtitlan_desk.screens.planning.plan import needs_network_check
from tenochtitlan_desk.screens.planning.roll_call import RollCallPage
from tenochtitlan_desk.screens.planning.saved_kit import kit_state
from tenochtitlan_desk.wording import kind_name, team_name, tr, trn


class TaskView(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    detail: str
    state: str
    done: bool
    district: Swatch | None = None


class Task(Struct, frozen=True):
    view: TaskView
    call: str
    """What the large key says while this is the first open task."""
    deed: Callable[[], object]

    @property
    def offer(self) -> Offer:
        return Offer(self.view.name, self.call, self.deed)


def preparations(shell: Shell) -> list[Task]:
    desk = shell.app.desk
    rules, kit = desk.game.rules, kit_state(desk)

    def task(name: str, title: str, detail: str, done: bool, state: str = "") -> TaskView:
        state = "✓ " + tr("done") if done else state or tr("to do")
        return TaskView(name=name, title=title, detail=detail, state=state, done=done)

    camp = tr(
        "{children} children · {minutes} minutes · {people} people",
        children=rules.boys,
        minutes=rules.minutes,
        people=staffed(rules).people,
    )
    pages = tr("Only new slips") if kit == "used" else tr("Rules, cards, slips and the packing list")
    printing = task(
        "go_printing", tr("Print kit"), pages, kit == "saved", tr("outdated") if kit == "stale" else ""
    )
    here, called = tr("Who is there today?"), desk.game.game.printed is not None
    roll_call = task("go_roll_call", here, tr("Children, people, minutes and the lap"), called)
    ready = ready_count(shell.app) == len(COLOURS)
    is_untried = not ready and needs_network_check(shell, rules)
    untried = f" · {tr('Network check not done yet')}" if is_untried else ""
    stations = task("go_stations", tr("Stations"), ready_text(shell.app) + untried, ready)
    count = len(show.slides_of(desk.game))
    told = any(one.event.slide == count - 1 for one in desk.game.records(BoardSet))
    slides = tr("{n} slides for the children, just before the start", n=count)
    return [
        Task(task("go_plan", tr("Plan"), camp, True), "", partial(shell.open, "plan")),
        Task(
            printing,
            tr("Print new slips") if kit == "used" else tr("Save the print kit"),
            partial(shell.open, "printing"),
        ),
        Task(roll_call, here, lambda: shell.show(RollCallPage(shell, None if ready else "stations"))),
        Task(stations, tr("Set up the stations"), partial(shell.open, "stations")),
        Task(
            task("explain", tr("Explain"), slides, told), tr("Explain the game"), partial(show.forward, desk)
        ),
    ]


def duties(state: GameState) -> str:
    """What the plan leaves to the leader during the game."""
    rules, leader = state.rules, state.posts[0]
    prices = ", ".join(f"{kind_name(kind)} {roof_price(rules, kind)}" for kind in KINDS)
    lines = [
        tr("You watch over the building site.") if "site" in leader.jobs else "",
        tr("You sell the roofs: {prices} gold.", prices=prices) if "roofs" in leader.jobs else "",
        tr("When a signal comes, pass it on with the horn or a whistle."),
    ]
    if any(gutter.calls or not gutter.holder for gutter in state.gutters.values()):
        lines.append(tr("When an exchange on paper calls out its stock, tap its gutter."))
    return " ".join(filter(None, lines))


def final_counts(shell: Shell) -> list[Task]:
    """Without points, since the children may be looking on."""
    app, rules, found = shell.app, shell.app.desk.game.rules, []
    codes = {doubt.facts.get("district"): doubt.code for doubt in reversed(doubts(app))}
    causes = {
        "count_missing": tr("Tap its buildings in, here or on a phone"),
        "count_unsaved": tr("Changed here, and not handed in"),
        "counts_disagree": tr("The counts differ"),
        "count_early": tr("Counted long before the end"),
        "count_differs_from_site": tr("Far from what the site noted"),
        "cities_identical": tr("The same as another district"),
        "count_impossible": tr("More stones than there are"),
        "count_withdrawn": tr("The count was withdrawn"),
        "count_after_result": tr("Another count has arrived"),
    }
    for district in COLOURS:
        name, code = team_name(rules, district), codes.get(district)
        missing = code == "count_missing"
        state = tr("to do") if missing else tr("in doubt")
        view = TaskView(
            name=f"count_{district}",
            title="",
            detail=causes[code] if code else _counted_text(app, district),
            state=state if code else "✓ " + tr("counted"),
            done=code is None,
            district=team_swatch(rules, district),
        )
        call = tr("Count district {name}", name=name) if missing else tr("Check district {name}", name=name)
        found.append(Task(view, call, CountQuestion(shell, district).ask))
    return found


def _counted_text(app: App, district: Colour) -> str:
    if not (counts := app.desk.game.city_counts(district)):
        return ""
    buildings = trn("{n} building", "{n} buildings", city_of(counts[-1]).total())
    return f"{source_of(app, counts[-1])}: {buildings}"
