"""A program that reads a certificate's `names`, `starts` and `ends` as JSON, and prints it with a new key."""

import ipaddress
import json
import sys
from datetime import UTC, datetime


def sign(names: list[str], starts: int, ends: int) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    def entry(name: str) -> x509.GeneralName:
        try:
            return x509.IPAddress(ipaddress.ip_address(name))
        except ValueError:
            return x509.DNSName(name)

    key = ec.generate_private_key(ec.SECP256R1())
    table = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Liar's Dice table")])
    first, last = (datetime.fromtimestamp(each, UTC) for each in (starts, ends))
    certificate = (
        x509.CertificateBuilder(table, table, key.public_key(), x509.random_serial_number(), first, last)
        .add_extension(x509.SubjectAlternativeName(entry(name) for name in names if name.isascii()), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.oid.ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        # So that a phone which is told to trust it trusts this table alone.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)


if __name__ == "__main__":
    sys.stdout.buffer.write(sign(**json.load(sys.stdin)))
