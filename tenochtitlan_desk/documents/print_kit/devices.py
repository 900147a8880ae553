"""What the helpers book on. The packing list, the plan of helpers and the cards follow it."""

from typing import Literal, get_args

Devices = Literal["phones", "tablets", "paper"]
DEVICES: tuple[Devices, ...] = get_args(Devices)
