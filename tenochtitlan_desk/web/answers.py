"""The master's answers to a phone's two posts. No sockets: it runs on the desk's thread, and may refuse."""

from collections.abc import Sequence

import msgspec

from tenochtitlan_desk.desk import strays
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.phones import rescue
from tenochtitlan_desk.device.phones.intake import Intake, is_stream_of
from tenochtitlan_desk.device.phones.register import Phone, device_of, hashed
from tenochtitlan_desk.rules.entry import Entry, hash_of
from tenochtitlan_desk.rules.intercom.events import channel_of
from tenochtitlan_desk.rules.phones import BOARD, PhoneJoined, Seat, is_offered
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.screens.show.projector import Projector
from tenochtitlan_desk.sync.status import MOST_WRITTEN, Status
from tenochtitlan_desk.web.protocol import Join, Rejected, Sync, Synced, Welcome, entrance_path
from tenochtitlan_desk.web.snapshots import snapshot
from tenochtitlan_desk.wording import explain, game_name


class Answers:
    def __init__(self, app: App, build: str) -> None:
        self._app, self._desk, self._build = app, app.desk, build
        self._phones, self._register = app.phones, app.phones.register
        self._projector = Projector(app)

    def join(self, join: Join, origin: str) -> Welcome:
        purpose = self._phones.invitations.purpose_of(join.invitation)
        if not (purpose == "rescue" and self._phones.fetch):
            self._check_leading()
        token, invitation = hashed(join.token), hashed(join.invitation)
        known = self._register.phones.get(device_of(token))
        was_removed = device_of(token) in self._register.removed_holding
        # The entrance stays in the browser's history with its invitation, long after that has lapsed.
        used = [old for old in known.joins if old.invitation == invitation] if known else []
        if purpose is None and not used:
            raise Refusal("phone_invitation_lapsed")
        seats = self._check_rescue(join) if purpose == "rescue" else [purpose or used[-1].seat]
        rescued = purpose == "rescue" or (purpose is None and used[-1].rescued)
        try:
            if known is None or (known.only_watches and seats[-1] not in known.seats):
                self._app.sync.make_room_for_phone(seats[-1], origin)
            for seat in seats:
                joined = PhoneJoined(
                    token=token,
                    invitation=invitation,
                    seat=seat,
                    origin=origin,
                    path=entrance_path(join.build),
                    model=join.model,
                    rescued=rescued,
                )
                phone = self._register.add(joined)
            if purpose == "rescue":
                self._phones.take_game(phone.device, join.kept, join.clock)
        except Refusal as refusal:
            raise refusal if refusal.code == "phone_too_many" else Refusal("phone_not_stored") from None
        if known is None and not was_removed and self._phones.leads:
            self._hear(phone, Sync(v=join.v, token=join.token, seat=seats[-1]), {})
        return Welcome(device=phone.device, seat=seats[-1])

    def _check_rescue(self, join: Join) -> list[Seat]:
        """The seats to write down: those that the register lacks, and the present one."""
        if not join.seats or not all(map(is_offered, join.seats)):
            raise Refusal("phone_malformed")
        rescue.check(self._desk, join.kept)
        known = self._register.phones.get(device_of(hashed(join.token)))
        *earlier, present = join.seats
        return [*(seat for seat in earlier if known is None or seat not in known.seats), present]

    def sync(self, sync: Sync) -> Synced:
        if removed := self._register.removed_holding.get(device_of(hashed(sync.token))):
            self._hear(
                removed, sync, {s: seq for s, seq in sync.written.items() if is_stream_of(removed.device, s)}
            )
        if self._phones.fetch:  # Until it has scanned, a phone that is unknown here is to trade on.
            self._check_leading()
        phone = self._register.find(sync.token)
        if sync.seat not in phone.seats:
            raise Refusal("phone_wrong_seat")
        self._check_leading()
        if self._phones.fetch and self._phones.fetch.awaits_choice(phone.device):
            raise Refusal("phone_awaits_choice")
        self._phones.hear_kept(phone, sync.kept)
        if any(game == sync.game for game, _, _ in sync.kept) and not self._desk.game_index.find(sync.game):
            raise Refusal("phone_game_unknown")
        intake = Intake(self._desk, phone, self._register.streams_of(phone.device))
        intake.sort(sync.entries, sync.written)
        heads = self._heads(phone) | {entry.stream: entry.seq for entry in intake.taken.values()}
        waiting = {
            stream: seq
            for stream, seq in sync.written.items()
            if seq > heads.get(stream, 0) and is_stream_of(phone.device, stream)
        }
        if intake.rejected:
            self._register.rejections[phone.device] = next(iter(intake.rejected.values()))[1]
        elif not waiting:
            self._register.rejections.pop(phone.device, None)
        # Before the commit, so that the master knows what it lacks even if the commit fails.
        self._hear(phone, sync, {entry.stream: entry.seq for entry in intake.taken.values()} | waiting)
        self._store(list(intake.taken.values()))
        self._app.intercom.confirm_arrivals()
        shown = msgspec.json.encode(snapshot(self._app, sync.seat, phone.device, self._projector))
        tag, game = hash_of(shown).hex(), self._desk.game.game
        if sync.seat.role == "board":
            self._app.intercom.hear_board(phone.device, sync.seen, tag)
        return Synced(
            build=self._build,
            game=game.id,
            name=game_name(game),
            channel=channel_of(game.id),
            games=tuple(sorted({*game.members, *map(channel_of, game.members)})),
            held=tuple(filter(intake.knows, sync.games)),
            heads=self._heads(phone),
            lamport=self._desk.history.lamport,
            clock=self._desk.clock.reading(),
            keep=() if sync.seat == BOARD else tuple(rescue.entries_to_keep(self._desk.game, sync.kept)),
            rejected=tuple(
                Rejected(stream=stream, seq=seq, code=code, text=explain(Refusal(code)))
                for stream, (seq, code) in intake.rejected.items()
            ),
            tag=tag,
            snapshot=msgspec.Raw(b"null" if tag == sync.seen else shown),
        )

    def _check_leading(self) -> None:
        if not self._phones.leads:
            raise Refusal("phone_not_master")

    def _heads(self, phone: Phone) -> dict[str, int]:
        return {name: stream.head for name, stream in self._register.streams_of(phone.device).items()}

    def _store(self, entries: Sequence[Entry]) -> None:
        desk = self._desk
        try:
            strays.note_strayed(desk, [one for one in entries if one.game not in desk.game.game.members])
            desk.merge(entries)
        except Refusal:
            raise Refusal("phone_not_stored") from None

    def _hear(self, phone: Phone, sync: Sync, written: dict[str, int]) -> None:
        game = sync.game or self._desk.game.game.id
        status = Status(
            name=phone.name,
            role=sync.seat.role,
            colours=sync.seat.colours,
            game=game,
            unsaved=sync.unsaved,
            written=tuple((game, stream, seq) for stream, seq in written.items())[-MOST_WRITTEN:],
        )
        self._app.sync.hear_phone(phone.device, status)
