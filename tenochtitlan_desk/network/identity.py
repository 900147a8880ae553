"""This device's key and certificate: a file and its spare in the data folder, and nowhere else."""

import logging
import secrets
import ssl
from datetime import UTC, datetime
from pathlib import Path

from tenochtitlan_desk.journal.folder import KEY
from tenochtitlan_desk.journal.spare_key import write_key
from tenochtitlan_desk.rules.refusal import Refusal

log = logging.getLogger(__name__)

_BEGIN = "-----BEGIN CERTIFICATE-----"


class Identity:
    """Opening the desk has mended the file from its spare. If both are lost, the device has to pair again."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / KEY
        try:
            try:
                self.certificate = self._read()
            except (FileNotFoundError, ValueError):
                log.info("Making a new key for this device")
                write_key(folder, _new_key_and_certificate())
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
