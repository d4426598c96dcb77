"""The limits within which a workbook is opened, and what can be refused without unpacking it."""

import io
import zipfile

from engines.core.errors import ComponentError

LARGEST = 2_000_000
LARGEST_UNPACKED = 30_000_000
MOST_PARTS = 600
MOST_TAGS = 1_000_000
"""Of its XML. An empty cell with formatting has one."""
MOST_SHEETS = 100
MOST_ROWS = 2000
MOST_COLUMNS = 100
MOST_CELLS = 50_000
LONGEST_CELL = 1000
MOST_MEMORY = 400_000_000
MOST_SECONDS = 30

SAVE_AS = "Save or download it as an Excel workbook (.xlsx)."
START_OVER = "Copy your rows into a newly exported workbook."
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"
_OTHER_ARCHIVES = (
    ("content.xml", "an OpenDocument file"),
    ("Index/Document.iwa", "a Numbers file"),
    ("Index.zip", "a Numbers file"),
    ("xl/workbook.bin", "a binary workbook (.xlsb)"),
    ("word/document.xml", "a Word document"),
)


def is_workbook(data: bytes) -> bool:
    """Whether it is for this reader to take or refuse, and not for that of TOML."""
    return data.startswith((_ZIP + b"\x03\x04", _ZIP + b"\x05\x06", _OLD_OFFICE))


def refusal(cause: str, suggestion: str = START_OVER) -> ComponentError:
    return ComponentError("The file", cause, suggestion)


def check_archive(data: bytes) -> None:
    """`zipfile` never gives more of a part than the size that it declares."""
    if len(data) > LARGEST:
        raise refusal(f"it is larger than {LARGEST // 10**6} MB", f"Remove any pictures from it. {START_OVER}")
    if data.startswith(_OLD_OFFICE):
        raise refusal("it is in Excel's old format (.xls), or has a password", f"{SAVE_AS} Set no password.")
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError):
        raise refusal("it is damaged or cut short", "Save it again.") from None
    names = {part.filename for part in parts}
    for name, what in _OTHER_ARCHIVES:
        if name in names:
            raise refusal(f"it is {what}", SAVE_AS)
    if "[Content_Types].xml" not in names:
        raise refusal("it is a zip archive, but no workbook", SAVE_AS)
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise refusal("it is packed in a way that no spreadsheet uses", SAVE_AS)
    if len(parts) > MOST_PARTS:
        raise refusal(f"it has over {MOST_PARTS} parts")
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise refusal(f"it unpacks to over {LARGEST_UNPACKED // 10**6} MB")
