"""Turns a six-digit code into two pinned certificates, with SPAKE2.

    dialler  -> Offer      listener -> Offer      dialler -> proof      listener -> proof

Both certificates are the SPAKE2 identities, so a relay in the middle, which has to show a certificate of its
own, ends with another key. Sending the first proof, or judging it, gives the other side one guess at the code.

The dialler opens a WebSocket to /pair over TLS 1.3, and presents no certificate. An `Offer` is JSON, with the
certificate as base64 DER; `shown` is true on the side that shows the code. The SPAKE2 (Ed25519) password is the
code, and the listener's identity is the certificate of its TLS handshake. A proof is the HMAC-SHA256 of `dialler`
or `listener`, followed by both offers, under the SPAKE2 key. The listener sends its own once it has stored the
other's certificate.
"""

import asyncio
import hmac
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from websockets.asyncio.connection import Connection

from tenochtitlan_desk.network.address import Address
from tenochtitlan_desk.network.events import Paired, PairingTrouble, Secret
from tenochtitlan_desk.network.trust import certificate_at
from tenochtitlan_desk.network.wire import HANDSHAKE_S, Deliver, Tell
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.sync.messages import PROTOCOL, read
from tenochtitlan_desk.sync.pins import Certificate
from tenochtitlan_desk.sync.status import Name

MOST_TRIES = 5


class Offer(Struct, frozen=True):
    v: int
    shown: bool
    device: Name
    certificate: Certificate
    spake: Annotated[bytes, Meta(min_length=33, max_length=33)]


_decode = msgspec.json.Decoder(Offer).decode


class Pairing:
    """Lives as long as one secret. Its exchanges raise a `Refusal` when they fail."""

    def __init__(self, secret: Secret, device: str, certificate: bytes, tell: Tell, deliver: Deliver) -> None:
        self.secret = secret
        self.done: set[Address] = set()
        self.cancelled = False
        self._device, self._certificate = device, certificate
        self._tell, self._deliver = tell, deliver
        self._tries = 0

    @property
    def open(self) -> bool:
        return not self.cancelled and self._tries < MOST_TRIES

    async def dial(self, connection: Connection, address: Address) -> None:
        from spake2 import SPAKE2_A

        certificate = certificate_at(connection)
        spake = SPAKE2_A(self.secret.code.encode(), idA=self._certificate, idB=certificate)
        mine = self._offer(spake.start())
        async with asyncio.timeout(HANDSHAKE_S):
            await connection.send(mine)
            theirs = await connection.recv(decode=False)
            offer = self._read(theirs)
            first, second = _proofs(spake, offer, mine + theirs)
            self._spend_try()
            await connection.send(first)
            self._judge(await connection.recv(decode=False), second)
        self.done.add(address)
        await self._deliver(Paired(offer.device, certificate, address))

    async def answer(self, connection: Connection) -> None:
        from spake2 import SPAKE2_B

        async with asyncio.timeout(HANDSHAKE_S):
            theirs = await connection.recv(decode=False)
            offer = self._read(theirs)
            spake = SPAKE2_B(self.secret.code.encode(), idA=offer.certificate, idB=self._certificate)
            mine = self._offer(spake.start())
            await connection.send(mine)
            first, second = _proofs(spake, offer, theirs + mine)
            proof = await connection.recv(decode=False)
            self._spend_try()
            self._judge(proof, first)
        # The dialler calls again as soon as it has our proof, and must find itself pinned by then.
        await self._deliver(Paired(offer.device, offer.certificate, None))
        await connection.send(second)

    def failed(self, code: Code) -> None:
        if self._tries >= MOST_TRIES:
            self._tell(PairingTrouble(self.secret.serial, "too_many_tries", final=True))
        elif not self.secret.shown:
            final = code in ("wrong_code", "peer_newer", "peer_older")
            self.cancelled |= final
            self._tell(PairingTrouble(self.secret.serial, code, final))

    def _offer(self, spake: bytes) -> bytes:
        return msgspec.json.encode(
            Offer(
                v=PROTOCOL,
                shown=self.secret.shown,
                device=self._device,
                certificate=self._certificate,
                spake=spake,
            )
        )

    def _read(self, frame: bytes) -> Offer:
        offer = read(frame, _decode)
        if offer.shown == self.secret.shown:
            raise Refusal("pairing_closed")
        return offer

    def _spend_try(self) -> None:
        if not self.open:
            raise Refusal("pairing_closed")
        self._tries += 1

    def _judge(self, proof: bytes, expected: bytes) -> None:
        if not hmac.compare_digest(proof, expected):
            raise Refusal("wrong_code")
        self._tries -= 1


def _proofs(spake: Any, offer: Offer, transcript: bytes) -> tuple[bytes, bytes]:
    """The dialler's and the listener's."""
    try:
        key = spake.finish(offer.spake)
    except Exception as error:  # A bad point raises anything from AssertionError to a bare Exception.
        raise Refusal("peer_malformed") from error
    first, second = (hmac.digest(key, side + transcript, "sha256") for side in (b"dialler", b"listener"))
    return first, second
