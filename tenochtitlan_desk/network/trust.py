"""TLS between devices. The handshake proves who holds a key; the pins decide whether that is enough."""

import ssl
from collections.abc import Callable, Iterable
from contextlib import suppress

from websockets.asyncio.connection import Connection

from tenochtitlan_desk.network.identity import Identity
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.sync.pins import Pin


class Trust:
    def __init__(self, identity: Identity, on_stranger: Callable[[], None]) -> None:
        class Watched(ssl.SSLObject):
            """asyncio drops a failed handshake without a word."""

            def do_handshake(self) -> None:
                try:
                    super().do_handshake()
                except ssl.SSLCertVerificationError:
                    on_stranger()
                    raise

        self.certificate = identity.certificate
        self.listening = _context(ssl.PROTOCOL_TLS_SERVER, ssl.CERT_OPTIONAL)
        self.listening.load_cert_chain(identity.path)
        self.listening.num_tickets = 0
        self.listening.sslobject_class = Watched
        self.dialling = _context(ssl.PROTOCOL_TLS_CLIENT, ssl.CERT_NONE)
        self.dialling.load_cert_chain(identity.path)
        self.pairing = _context(ssl.PROTOCOL_TLS_CLIENT, ssl.CERT_NONE)
        """Presents no certificate, because an unknown one fails the handshake."""
        self._pins: dict[bytes, Pin] = {}

    def pin(self, pins: Iterable[Pin]) -> None:
        """Removed certificates pass the handshake too, so that their holders can be told why not."""
        known, self._pins = self._pins, {pin.certificate: pin for pin in pins}
        for certificate in self._pins.keys() - known.keys():
            with suppress(ssl.SSLError, ValueError):
                self.listening.load_verify_locations(cadata=certificate)

    @property
    def knows_anyone(self) -> bool:
        return any(certificate != self.certificate for certificate in self._pins)

    def device_at(self, connection: Connection) -> str:
        pin = self._pins.get(certificate_at(connection))
        if pin is None or pin.removed:
            raise Refusal("peer_removed" if pin else "peer_unpaired")
        return pin.device


def certificate_at(connection: Connection) -> bytes:
    tls = connection.transport.get_extra_info("ssl_object")
    return (tls and tls.getpeercert(binary_form=True)) or b""


def _context(protocol: int, verify: ssl.VerifyMode) -> ssl.SSLContext:
    context = ssl.SSLContext(protocol)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = verify
    return context
