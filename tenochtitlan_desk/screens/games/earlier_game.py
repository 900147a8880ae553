"""Looking at another game than the one in play: its result, history and exports, on this screen alone."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.rules.result import has_result, uncounted
from tenochtitlan_desk.screens.frame.offers import KeyView, Offer, keys_of, take
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.routes import Route, page_class
from tenochtitlan_desk.screens.frame.screen import action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.games.ending import is_under_way, left_behind_text
from tenochtitlan_desk.wording import game_name, team_name, tr, trn


class _View(Struct, frozen=True):
    places: list[tuple[str, str]]
    hint: str
    keys: list[KeyView]


class EarlierGamePage(Page):
    needs_game = False

    def __init__(self, shell: Shell, game_id: str) -> None:
        super().__init__(shell)
        self.desk = games.look_at(shell.app.desk, game_id)

    def title(self) -> str:
        return tr("Result")

    def view(self) -> _View:
        state, hint = self.desk.game, tr("Only this screen shows this game. No other device changes.")
        counted = has_result(state) or not uncounted(state)
        places = [
            (
                tr("Place {rank}: district {name}", rank=one.rank, name=team_name(state.rules, district)),
                trn("{n} point", "{n} points", state.scores[district]),
            )
            for district, one in sorted(state.standings.items(), key=lambda item: item[1].rank)
        ]
        if counted and not has_result(state):
            hint = f"{tr('Counted, but there was no ceremony.')} {hint}"
        return _View(places if counted else [], hint, keys_of(self._keys()))

    def _keys(self) -> Iterator[Offer]:
        yield Offer("go_journal", tr("History"), partial(self._open, "journal"))
        yield Offer("go_evaluation", tr("Evaluation"), partial(self._open, "evaluation"))
        yield Offer("resumeGame", tr("Play this game on"), self._ask_to_resume)

    def _open(self, route: Route) -> None:
        page = page_class(route)(self.shell)
        page.desk = self.desk
        self.shell.show(page)

    def _ask_to_resume(self) -> None:
        app, game = self.app, self.desk.game.game
        leads = app.profile.role == "master"

        def resume() -> None:
            if leads:
                app.sync.check_not_led(game)
                games.resume_game(app.desk, game.id)
            else:
                app.desk.select_game(game.id)
                app.sync.decline_game()

        text = (
            left_behind_text(app)
            if leads
            else tr(
                "Whatever is booked here then goes into that game. The game that is open now stays saved."
            )
        )
        if leads and is_under_way(app):
            text = f"{tr('Careful: another game is under way.')} {text}"
        title = tr("Play “{game}” on?", game=game_name(game))
        self.shell.confirm(title, text, tr("Play this game on"), resume, danger=True)

    @action
    def use(self, name: str) -> None:
        take(self._keys(), name)
