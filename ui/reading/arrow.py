"""OGR's Arrow stream as NumPy arrays, through Arrow's C data interface.

OGR's own NumPy adapter makes a Python object of each geometry and text, which takes longer than
reading the file does.
"""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...core.base.wkb import Blobs
from .iterator import UnreadableError, objects

_NUMBERS = {"c": "i1", "s": "i2", "i": "i4", "l": "i8", "g": "f8", "tdD": "i4"}
_UNITS = {"tdD": "D", "tss": "s", "tsm": "ms", "tsu": "us", "tsn": "ns"}
_OFFSETS = {"u": "i4", "z": "i4", "U": "i8", "Z": "i8"}
_WIDE = 128  # bytes; longer text is not padded to one width


class _Schema(ctypes.Structure):
    _fields_ = (
        ("format", ctypes.c_char_p),
        ("name", ctypes.c_char_p),
        ("metadata", ctypes.c_void_p),
        ("flags", ctypes.c_int64),
        ("n_children", ctypes.c_int64),
        ("children", ctypes.POINTER(ctypes.c_void_p)),
    )


class _Array(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_int64),
        ("null_count", ctypes.c_int64),
        ("offset", ctypes.c_int64),
        ("n_buffers", ctypes.c_int64),
        ("n_children", ctypes.c_int64),
        ("buffers", ctypes.POINTER(ctypes.c_void_p)),
        ("children", ctypes.POINTER(ctypes.c_void_p)),
    )


def batches(
    layer: Any, names: set[str], options: list[str]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each batch's length, and copies of these columns: `Blobs` for geometry, else arrays."""
    stream = layer.GetArrowStream(options)
    if stream is None:
        raise UnreadableError
    owner = stream.GetSchema()
    schema = _Schema.from_address(owner._getPtr())
    columns = [_Schema.from_address(schema.children[i]) for i in range(schema.n_children)]
    formats = [(c.name.decode(errors="replace"), c.format.decode().split(":")[0]) for c in columns]
    while (batch := stream.GetNextRecordBatch()) is not None:
        arrays = _Array.from_address(batch._getPtr())
        if not arrays.length:
            continue
        yield (
            arrays.length,
            {
                name: _column(_Array.from_address(arrays.children[i]), form)
                for i, (name, form) in enumerate(formats)
                if name in names
            },
        )


def _column(array: _Array, form: str) -> Any:
    start, end = array.offset, array.offset + array.length

    def buffer(number: int, dtype: str, count: int) -> np.ndarray:
        size = count * np.dtype(dtype).itemsize
        memory: Any = (ctypes.c_char * size).from_address(array.buffers[number]) if size else b""
        return np.frombuffer(memory, dtype)

    def bits(number: int) -> np.ndarray:
        return np.unpackbits(buffer(number, "u1", -(-end // 8)), bitorder="little")[start:end] > 0

    missing = ~bits(0) if array.null_count and array.buffers[0] else np.zeros(array.length, bool)
    if form == "b":
        return np.where(missing, b"", np.where(bits(1), b"True", b"False"))
    if form in _OFFSETS:
        offsets = buffer(1, _OFFSETS[form], end + 1)[start:].astype(np.int64)
        data = buffer(2, "u1", int(offsets[-1]))[offsets[0] :].copy()
        blobs = Blobs(data, offsets[:-1] - offsets[0], np.diff(offsets) * ~missing)
        return blobs if form in "zZ" else _texts(blobs)
    if form not in _NUMBERS and form not in _UNITS:
        raise UnreadableError
    values = buffer(1, _NUMBERS.get(form, "i8"), end)[start:].astype(
        float if form == "g" else np.int64
    )
    if form in _UNITS:
        stamps = values.view(f"M8[{_UNITS[form]}]").astype("M8[ms]", copy=False)
        stamps[missing] = np.datetime64("NaT")
        return stamps
    return np.ma.array(values, mask=missing) if missing.any() else values


def _texts(texts: Blobs) -> np.ndarray:
    width = max(1, int(texts.sizes.max()))
    if width > _WIDE:
        return objects(texts.tolist())
    if (texts.sizes == width).all():
        return texts.data.view(f"S{width}")
    padded = np.append(texts.data, np.zeros(width, dtype=np.uint8))
    column = np.ndarray(len(texts.data) + 1, f"S{width}", padded, strides=(1,))[texts.starts]
    chars = column.view(np.uint8).reshape(-1, width)
    chars *= np.arange(width, dtype=np.uint8) < texts.sizes.astype(np.uint8)[:, None]
    return column
