"""Compiled tables in one file, which readers map into memory and share.

The file holds the arrays, then a MessagePack outline that points into them, then a fixed trailer.
"""

import mmap
import os
import struct
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from marisa_trie import Trie

from anekarth.arrays import Array
from anekarth.files import write_atomically
from anekarth.wordnet.tables import Tables

ALIGNMENT = 64
#: The outline's offset, the checksum of all before the trailer, and the time of writing.
TRAILER = struct.Struct("<QIQ")


def save(tables: Tables, path: Path) -> None:
    checksum = 0
    written_at = int(time.time()) - 2  # Any later change then shows, even where file times are coarse.

    def write(data: bytes | memoryview) -> int:
        nonlocal checksum
        padding = bytes(-stream.tell() % ALIGNMENT)
        checksum = zlib.crc32(data, zlib.crc32(padding, checksum))
        stream.writelines([padding, data])
        return stream.tell() - len(data)

    def write_array(value: Array | Trie) -> tuple[int, str, tuple[int, ...]]:
        array = np.frombuffer(value.tobytes(), np.uint8) if isinstance(value, Trie) else value
        return write(array.ravel().view(np.uint8).data), array.dtype.str, array.shape

    with write_atomically(path) as stream:
        outline_at = write(msgspec.msgpack.encode(tables, enc_hook=write_array))
        stream.write(TRAILER.pack(outline_at, checksum, written_at))
    os.utime(path, (written_at, written_at))


def load(path: Path) -> Tables | None:
    """Map the tables, or return None if the file is missing or damaged."""

    def read_array(kind: type, pointer: tuple[int, str, list[int]]) -> Any:
        offset, dtype, shape = pointer
        array: Array = np.ndarray(shape, dtype, data, offset)
        return Trie().frombytes(array.tobytes()) if kind is Trie else array

    try:
        with path.open("rb") as stream:
            data = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
            modified_at = os.fstat(stream.fileno()).st_mtime
        outline_at, checksum, written_at = TRAILER.unpack(data[-TRAILER.size :])
        # Reading every byte would double a cold start, so only a file that was touched is checked.
        if modified_at != written_at:
            if zlib.crc32(data[: -TRAILER.size]) != checksum:
                return None
            with suppress(OSError, OverflowError):
                os.utime(path, (written_at, written_at))
        return msgspec.msgpack.decode(data[outline_at : -TRAILER.size], type=Tables, dec_hook=read_array)
    except (OSError, ValueError, struct.error, msgspec.DecodeError):
        return None
