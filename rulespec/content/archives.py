"""Zip files, which workbooks and bundles are, read within the limits."""

import io
import zlib
from collections.abc import Mapping
from lzma import LZMAError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..errors import Place, refusal
from ..i18n import _
from .source import MEGABYTE, check_size

LARGEST_ARCHIVE = 20 * MEGABYTE
LARGEST_UNPACKED = 100 * MEGABYTE
_MOST_MEMBERS = 10_000


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def unpacked(data: bytes, name: str) -> dict[str, bytes]:
    check_size(len(data), LARGEST_ARCHIVE, name)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if sum(m.file_size for m in members) > LARGEST_UNPACKED or len(members) > _MOST_MEMBERS:
                message = _(
                    "Unpacked, this file is over the limit of {limit} MB or {files} files.",
                    limit=LARGEST_UNPACKED // MEGABYTE,
                    files=_MOST_MEMBERS,
                )
                raise refusal(message, Place(name))
            # Only these two can be unpacked a piece at a time, whatever size the file claims.
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise BadZipFile
            return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError, OSError):
        raise refusal(_("This file is damaged, or locked with a password."), Place(name)) from None


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return output.getvalue()
