"""This device's key and certificate: one file in the data folder, and nowhere else."""

import logging
import os
import secrets
import ssl
from datetime import UTC, datetime
from pathlib import Path

from tenochtitlan_desk.rules.refusal import Refusal

log = logging.getLogger(__name__)

FILE_NAME = "device-key.pem"
_BEGIN = "-----BEGIN CERTIFICATE-----"


class Identity:
    """A missing or damaged file is replaced, after which the device has to pair again."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            try:
                self.certificate = self._read()
            except (FileNotFoundError, ValueError):
                log.info("Making a new key for this device")
                self._create()
                self.certificate = self._read()
        except OSError as error:
            raise Refusal("key_unusable") from error

    def _read(self) -> bytes:
        text = self.path.read_text("ascii")
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.path)
        except ssl.SSLError as error:
            raise ValueError("not a key with its certificate") from error
        return ssl.PEM_cert_to_DER_cert(text[text.index(_BEGIN) :])

    def _create(self) -> None:
        draft = self.path.with_suffix(".new")
        with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(_new_key_and_certificate())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)


def _new_key_and_certificate() -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    # OpenSSL looks trusted certificates up by subject, so no two may share one.
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, secrets.token_hex(16))])
    certificate = x509.CertificateBuilder(
        issuer_name=subject,
        subject_name=subject,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
    )
    # A tablet's clock can be years wrong.
    certificate = certificate.not_valid_before(datetime(1970, 1, 1, tzinfo=UTC))
    certificate = certificate.not_valid_after(datetime(9999, 12, 31, tzinfo=UTC))
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.sign(key, SHA256()).public_bytes(Encoding.PEM)
