"""Every code that a refusal can have. The catalogue words each one as `refusal.CODE`."""

from tenochtitlan_desk.rules.codes.documents import DocumentsCode
from tenochtitlan_desk.rules.codes.game import GameCode
from tenochtitlan_desk.rules.codes.intercom import IntercomCode
from tenochtitlan_desk.rules.codes.network import NetworkCode
from tenochtitlan_desk.rules.codes.pads import PadsCode
from tenochtitlan_desk.rules.codes.phones import PhonesCode
from tenochtitlan_desk.rules.codes.settings import SettingsCode
from tenochtitlan_desk.rules.codes.simulation import SimulationCode
from tenochtitlan_desk.rules.codes.storage import StorageCode

Code = (
    DocumentsCode
    | GameCode
    | IntercomCode
    | NetworkCode
    | PadsCode
    | PhonesCode
    | SettingsCode
    | SimulationCode
    | StorageCode
)
