"""An encrypted file's pages, as the disk holds them."""

from cryptography.hazmat.primitives import ciphers

PAGE = 16384
KEY = bytes(range(32))
RAW_PASSPHRASE = f"x'{KEY.hex()}'"


def spoil(path, page=-1):
    data = bytearray(path.read_bytes())
    data[page * PAGE + 7000] ^= 1
    with path.open("r+b") as file:
        file.write(data)


def in_clear(path, raw_key=RAW_PASSPHRASE):
    """Every page but the first of a file under a raw key, with its gaps."""
    data, pages = path.read_bytes(), []
    for start in range(PAGE, len(data), PAGE):  # a page ends with its 16-byte IV and a 64-byte signature
        page = data[start : start + PAGE]
        cipher = ciphers.Cipher(ciphers.algorithms.AES(bytes.fromhex(raw_key[2:-1])), ciphers.modes.CBC(page[-80:-64]))
        pages.append(cipher.decryptor().update(page[:-80]))
    return b"".join(pages)
