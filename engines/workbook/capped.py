"""The process that opens a workbook: its bytes come in, and its cells or a refusal go out."""

import sys

import msgspec

from engines.core.errors import ComponentError


def main(memory: int, seconds: int) -> None:
    if sys.platform == "linux":
        import resource

        for limit, cap in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CPU, seconds)):
            caps = [cap, *(each for each in resource.getrlimit(limit) if each != resource.RLIM_INFINITY)]
            resource.setrlimit(limit, (min(caps), min(caps)))
    # openpyxl loads these if it can, and numpy reserves memory for each core.
    sys.modules.update(dict.fromkeys(("numpy", "PIL")))  # type: ignore[arg-type]
    from engines.workbook.opening import open_cells

    answer: object
    try:
        answer = open_cells(sys.stdin.buffer.read())
    except ComponentError as error:
        answer = {"entry": error.entry, "cause": error.cause, "suggestion": error.suggestion}
    sys.stdout.buffer.write(msgspec.msgpack.encode(answer))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
