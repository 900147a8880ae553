"""The device's key lies in two files, so that damage to one costs no pairing."""

from pathlib import Path

from tenochtitlan_desk.journal.folder import KEY, SPARE_KEY, content_of, set_aside
from tenochtitlan_desk.journal.whole_file import write_whole

_NO_KEY = b"This device has no key yet.\n"


def write_key(folder: Path, pem: bytes) -> None:
    for name in (KEY, SPARE_KEY):
        write_whole(folder / name, pem, private=True)


def mend_key(folder: Path, aside: Path, *, had_spare: bool) -> list[str]:
    """Returns the names of the files that were damaged. If no sound key is left, the network makes a new one.

    Of two sound keys the first counts: it is written first.
    """
    key, spare = content_of(folder / KEY), content_of(folder / SPARE_KEY)
    if spare == (key or _NO_KEY):
        return []
    sound = [pem for pem in (key, spare) if _is_sound(pem)]
    damaged = []
    if key not in sound and (key or spare not in (b"", _NO_KEY)):
        damaged.append(KEY)
    if spare not in (*sound, _NO_KEY) and (spare or had_spare):
        damaged.append(SPARE_KEY)
    for name in damaged:
        set_aside(folder / name, aside)
    if sound and key != sound[0]:
        write_whole(folder / KEY, sound[0], private=True)
    if not sound or spare != sound[0]:
        write_whole(folder / SPARE_KEY, sound[0] if sound else _NO_KEY, private=True)
    return damaged


def _is_sound(pem: bytes) -> bool:
    """Whether key and certificate belong together, and the file is exactly what writing them gives."""
    if pem in (b"", _NO_KEY):
        return False
    from cryptography import x509
    from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import (
        Encoding,
        NoEncryption,
        PrivateFormat,
        load_pem_private_key,
    )

    try:
        stored, certificate = load_pem_private_key(pem, None), x509.load_pem_x509_certificate(pem)
        if not isinstance(stored, ec.EllipticCurvePrivateKey):
            return False
        key = ec.derive_private_key(stored.private_numbers().private_value, stored.curve)
        certificate.verify_directly_issued_by(certificate)
        private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return key.public_key() == certificate.public_key() and pem == private + certificate.public_bytes(
            Encoding.PEM
        )
    except (ValueError, TypeError, InvalidSignature, UnsupportedAlgorithm, x509.InvalidVersion):
        return False
