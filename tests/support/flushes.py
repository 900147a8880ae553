"""Hears every flush of this process, SQLite's own too, to slow it down or to tell what a power cut would leave."""

import _sqlite3
import ctypes
import os
import sys
import time
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_void_p
from unittest.mock import patch

# The layouts are those of https://sqlite.org/c3ref/vfs.html and https://sqlite.org/c3ref/io_methods.html.
_Sync = CFUNCTYPE(c_int, c_void_p, c_int)


class _Methods(ctypes.Structure):
    _fields_ = (("version", c_int), ("before", c_void_p * 4), ("sync", _Sync), ("after", c_void_p * 13))


_Open = CFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(POINTER(_Methods)), c_int, c_void_p)


class _FileSystem(ctypes.Structure):
    _fields_ = (
        *(("numbers", c_int * 3), ("next", c_void_p), ("name", c_char_p), ("data", c_void_p)),
        *(("open", _Open), ("after", c_void_p * 15)),
    )


_sqlite = ctypes.CDLL("sqlite3" if sys.platform == "win32" else _sqlite3.__file__)
_sqlite.sqlite3_vfs_find.restype = POINTER(_FileSystem)
_real = _sqlite.sqlite3_vfs_find(None).contents
_listeners, _open_files, _methods = [], {}, {}


@_Sync
def _sync(file, flags):
    sync, name = _open_files[file]
    for listener in _listeners:
        listener(os.stat(name).st_ino)  # noqa: PTH116
    return sync(file, flags)


@_Open
def _open(_, name, file, flags, flags_used):
    result = _real.open(ctypes.addressof(_real), name, file, flags, flags_used)
    if result == 0 and name:
        real = file[0].contents
        ours = _methods.setdefault(ctypes.addressof(real), _Methods.from_buffer_copy(real))
        ours.sync, file[0] = _sync, ctypes.pointer(ours)
        _open_files[ctypes.addressof(file.contents)] = real.sync, ctypes.string_at(name).decode()
    return result


_watched = _FileSystem.from_buffer_copy(_real)
_watched.name, _watched.open = b"watched", _open


@contextmanager
def before_each_flush(listener):
    """The listener gets the inode of the file or folder. Databases must be opened inside the block."""
    fsync = os.fsync
    _sqlite.sqlite3_vfs_register(ctypes.byref(_watched), 1)
    _listeners.append(listener)
    try:
        with patch("os.fsync", lambda handle: (listener(os.fstat(handle).st_ino), fsync(handle))[1]):
            yield
    finally:
        _listeners.remove(listener)
        _sqlite.sqlite3_vfs_register(ctypes.byref(_real), 1)


def slow_disk(millis=10):
    """A stand-in for the disk of a cheap tablet."""
    return before_each_flush(lambda _: time.sleep(millis / 1000))
