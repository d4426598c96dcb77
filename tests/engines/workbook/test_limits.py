import io
import struct
import sys
import zipfile

import pytest

from engines import workbook
from engines.core import ComponentError
from engines.workbook import cells, limits
from tests.engines.workbook.fair import FAIR, exported
from tests.engines.workbook.files import book_of, parts_of, read_here, saved, zipped

SHEET = "xl/worksheets/sheet1.xml"
PARTS = parts_of(saved(book_of({"Cards": [["No.", "Points"]]})))


def with_rows(rows):
    return zipped(PARTS | {SHEET: PARTS[SHEET].replace(b"</sheetData>", rows + b"</sheetData>")})


def with_cell(row, letters, text=b"x"):
    return with_rows(b'<row r="%d"><c r="%s%d" t="str"><v>%s</v></c></row>' % (row, letters, row, text))


def with_entities():
    laughs = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
    sheet = b'<!DOCTYPE worksheet [<!ENTITY e0 "ha">%s]>' % laughs + PARTS[SHEET].replace(
        b"<sheetData>", b"<sheetData>&e9;"
    )
    return zipped(PARTS | {SHEET: sheet})


def understated(method):
    """Its last part unpacks to 1 MB, and is declared as 100 bytes."""
    with zipfile.ZipFile(file := io.BytesIO(zipped(PARTS)), "a", method) as archive:
        archive.writestr("xl/more.xml", bytes(10**6))
    data = bytearray(file.getvalue())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    return bytes(data)


OVER = {
    "larger than 2 MB": lambda: zipped(PARTS | {"photo": bytes(limits.LARGEST)}, zipfile.ZIP_STORED),
    "unpacks to over 30 MB": lambda: zipped(PARTS | {"more": bytes(limits.LARGEST_UNPACKED)}),
    "over 600 parts": lambda: zipped(PARTS | dict.fromkeys(map(str, range(limits.MOST_PARTS)), b"")),
    "over 100 sheets": lambda: saved(book_of(dict.fromkeys(map(str, range(limits.MOST_SHEETS + 1)), ()))),
    "2,000 rows": lambda: with_cell(limits.MOST_ROWS + 1, b"A"),
    "100 columns": lambda: with_cell(2, b"CW"),
    "1,000 characters": lambda: with_cell(2, b"A", b"x" * (limits.LONGEST_CELL + 1)),
    "over 50,000 filled cells": lambda: with_rows((b"<row>" + b"<c><v>1</v></c>" * 100 + b"</row>") * 500),
    "far more cells or formatting": lambda: with_rows(b"<row>" + b"<c/>" * limits.MOST_TAGS + b"</row>"),
    "formatted far beyond": lambda: with_rows(b'<row><c r="XFD2"/></row>' * 200),
    "damaged, or is no workbook": with_entities,
    "damaged": lambda: understated(zipfile.ZIP_DEFLATED),
    "packed in a way": lambda: understated(zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("cause", OVER)
def test_a_file_over_a_limit_is_refused_with_that_limit(cause):
    with pytest.raises(ComponentError, match=cause):
        read_here(OVER[cause]())


def test_a_cell_at_the_limits_is_opened():
    reading = workbook.read(with_cell(limits.MOST_ROWS, b"CV", b"x" * limits.LONGEST_CELL), FAIR)
    assert reading.grids[0].rows[limits.MOST_ROWS] == {limits.MOST_COLUMNS: "x" * limits.LONGEST_CELL}


def test_a_refusal_comes_back_from_the_capped_process():
    (fault,) = workbook.read(with_cell(2, b"CW"), FAIR).faults
    assert str(fault) == "“Cards” CW2: a sheet may have 2,000 rows and 100 columns. Clear that cell."


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory.")
def test_opening_stops_at_the_cap_on_memory(monkeypatch):
    monkeypatch.setattr(cells, "MOST_MEMORY", 60_000_000)
    assert workbook.read(exported(), FAIR).box == FAIR
    (fault,) = workbook.read(with_cell(2, b"A", b"x" * 29_000_000), FAIR).faults
    assert "more memory" in fault.cause


def test_opening_stops_at_the_cap_on_time(monkeypatch):
    monkeypatch.setattr(cells, "MOST_SECONDS", 0)
    (fault,) = workbook.read(exported(), FAIR).faults
    assert "takes over 0 seconds" in fault.cause
