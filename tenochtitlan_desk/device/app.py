"""One device: its desk, its profile, its role and its links."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.copies.backups import AutomaticBackups
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.world import World
from tenochtitlan_desk.device.drives import games_on_stick
from tenochtitlan_desk.device.intercom import Intercom
from tenochtitlan_desk.device.phones.phones import Phones
from tenochtitlan_desk.device.profile import NetworkOptions, Profile, Role
from tenochtitlan_desk.device.sync.device_sync import DeviceSync
from tenochtitlan_desk.network.thread import CallSoon
from tenochtitlan_desk.rules.settings import Colour


class App:
    def __init__(
        self,
        folder: Path,
        options: NetworkOptions,
        call_soon: CallSoon,
        world: World | None = None,
        desk: Desk | None = None,
    ) -> None:
        """With a `desk`, the journal in `folder` is not opened."""
        self.folder = folder
        self.options = options
        self.call_soon = call_soon
        self.wifi_password = ""
        """For the Wi-Fi's code. It is never stored."""
        self.desk = desk or Desk.open(folder, world)
        try:
            self.profile = self.desk.local.get("profile", Profile, Profile())
            self.backups = AutomaticBackups(self.desk, folder, games_on_stick)
            self.sync = DeviceSync(self, folder, options, call_soon)
            self.intercom = Intercom(self, call_soon)
            self.phones = Phones(self, self.sync.phone_register, call_soon)
        except BaseException:
            self.desk.close()
            raise

    def start(self) -> None:
        """Begins what can wait until the first frame is shown."""
        self.backups.start()
        self.sync.start()
        self.phones.start()

    def tick(self) -> None:
        """To be called about twice a second."""
        self.desk.clock.tick()
        self.sync.tick()
        if self.sync.state.master_in_reach:
            self.desk.clock.rejoin()
        self.phones.tick()
        self.intercom.confirm_arrivals()
        self.backups.tick()
        self.desk.store.flush()

    def change_profile(self, **changes: Any) -> None:
        profile = replace(self.profile, **changes)
        self.desk.local.set("profile", profile)
        self.profile = profile
        self.desk.notify()

    def take_role(self, role: Role, colours: Sequence[Colour] = ()) -> None:
        if role == "master" and self.desk.state:
            games.take_master(self.desk)
        shown = self.profile.colour if self.profile.colour in colours or not colours else colours[0]
        self.change_profile(role=role, colours=tuple(colours), colour=shown)

    def close(self) -> None:
        self.phones.close()
        self.intercom.end()
        self.sync.close()
        self.backups.close()
        self.desk.close()
