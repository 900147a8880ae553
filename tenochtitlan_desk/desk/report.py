"""The current game in figures. The keys are those of `report --json`, which programs rely on."""

from msgspec import Struct

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.strays import stray_findings
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.scoring import Standing
from tenochtitlan_desk.rules.settings import Colour
from tenochtitlan_desk.wording import finding_remedy, finding_text


class GutterReport(Struct, frozen=True):
    stock: int
    rate: int
    trades: int
    till: int


class FindingReport(Struct, frozen=True):
    code: str
    text: str
    remedy: str


class Report(Struct, frozen=True):
    name: str
    practice: bool
    entries: int
    digest: str
    gutters: dict[Colour, GutterReport]
    declared: bool
    districts: dict[Colour, Standing]
    findings: list[FindingReport]


def report(desk: Desk) -> Report:
    state = desk.game
    return Report(
        name=state.game.name,
        practice=state.game.practice,
        entries=state.entry_count,
        digest=desk.history.digest(state.game.members),
        gutters={
            colour: GutterReport(stock=g.stock, rate=g.rate, trades=g.trade_count, till=g.till)
            for colour, g in state.gutters.items()
        },
        declared=state.result.declared,
        districts=state.standings,
        findings=[
            FindingReport(f.code, finding_text(f, state.rules), finding_remedy(f, state.rules))
            for f in (*findings(state), *stray_findings(desk))
        ],
    )
