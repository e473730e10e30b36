"""Runs the program above on each maze, in a process of its own, and prints what happened."""

import base64
import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path
from typing import NamedTuple

if sys.platform != "win32":
    import resource

TICKET, OPENING, FACTS, CLOSING = "{{ticket}}", "{{opening}}", "{{facts}}", "{{closing}}"
ENDINGS = ["{{endings}}"]
INPUTS = ["{{inputs}}"]
LIMIT_MS, FIRST_MS, TINY_MS = int("{{limitMs}}"), int("{{firstMs}}"), int("{{tinyMs}}")
HURRIED_MS, STALL_MS, MEGABYTES = int("{{hurriedMs}}"), int("{{stallMs}}"), int("{{megabytes}}")
FLOOD_BYTES, RECORD_BYTES = int("{{floodBytes}}"), int("{{recordBytes}}")
WHOLE, SHOWN, BRIEF = int("{{whole}}"), int("{{shown}}"), int("{{brief}}")
TABLE = ["{{mazes}}"]

OUT, ERR, GAP = "standard output", "standard error", b"\n[...]\n"
HOOK = re.compile(rb"exec\(\s*__import__[^}]*--8<--[^}]*\}[\s,]*\)(; *|\s*?\n)")
BOARD_LINE = re.compile(rb"[ \t]*(board|Board|BOARD)(?![a-zS])")
NUMBER = re.compile(rb"(?:(?<!\S)-)?\d+(?:\.\d+)?")
ANYWHERE = 1 << 24


class Maze(NamedTuple):
    kinds: str
    answer: str
    follow_ups: str
    says: str
    cells: str

    def text(self) -> str:
        names = {"#": "###", ".": "...", "*": "BBB", "/": "\n"}
        for at, letter in enumerate("ABCDEFGHIabcdefghi"):
            names[letter] = f"{'MO'[at // 9]}{at % 9 // 3 + 1}{at % 3 + 1}"
        return f"{self.cells.index('/')}\n" + "".join(names[cell] for cell in self.cells)


class Run(NamedTuple):
    maze: Maze
    ending: str
    milliseconds: int
    status: str
    outputs: "dict[str, bytes]"


MAZES = [Maze(*TABLE[at : at + 5]) for at in range(0, len(TABLE), 5)]


def hold_to_limits(allowed_ms: int) -> None:
    """Loose ones, in case this recorder is itself stopped. `watch` holds the true limits."""
    if sys.platform != "win32":
        for kind, most in [
            (resource.RLIMIT_CPU, 1 + 3 * allowed_ms // 1000),
            (resource.RLIMIT_FSIZE, FLOOD_BYTES + 1),
            (resource.RLIMIT_AS, 10 * MEGABYTES << 20),
        ]:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def usage(child: "subprocess.Popen[bytes]", waited_ms: int) -> "tuple[int, int]":
    """Its processor time in ms and its memory in MB, as far as this system tells."""
    if sys.platform == "win32":
        child.poll()
        return waited_ms, 0
    ended, status, used = os.wait4(child.pid, os.WNOHANG)
    if ended:
        child.returncode = os.WEXITSTATUS(status) or -os.WTERMSIG(status)
        megabytes = used.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        return int(1000 * (used.ru_utime + used.ru_stime)), megabytes
    with contextlib.suppress(OSError):
        stat = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()
        ticks, pages = int(stat[11]) + int(stat[12]), int(stat[21])
        return 1000 * ticks // os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize() >> 20
    return waited_ms, 0


def watch(child: "subprocess.Popen[bytes]", folder: Path, allowed_ms: int) -> "tuple[str, int]":
    looked_at, ending = time.monotonic(), ""
    used_ms = waited_ms = computed_at_ms = 0
    while not ending:
        time.sleep(0.004 if used_ms < 50 else 0.02)
        last_look, looked_at = looked_at, time.monotonic()
        # A longer gap is the computer's own pause.
        waited_ms += round(1000 * min(looked_at - last_look, 0.25))
        before_ms, (used_ms, megabytes) = used_ms, usage(child, waited_ms)
        if used_ms > before_ms:
            computed_at_ms = waited_ms
        if megabytes > MEGABYTES:
            ending = "memory"
        elif bytes_in(folder) > FLOOD_BYTES:
            ending = "flood"
        elif used_ms > allowed_ms:
            ending = "timeout"
        elif child.returncode is not None:
            ending = "crash" if child.returncode else "finished"
        elif waited_ms - computed_at_ms > STALL_MS:
            ending = "stalled"
    child.kill()
    child.wait()
    return ending, used_ms


def bytes_in(folder: Path) -> int:
    # The program may delete a file while they are counted.
    with contextlib.suppress(OSError):
        return sum(path.lstat().st_size for path in folder.rglob("*"))
    return 0


def run_program(program: bytes, maze: Maze, inputs: "list[str]", allowed_ms: int) -> Run:
    with tempfile.TemporaryDirectory() as name:
        folder, text = Path(name), maze.text().encode()
        source, given, work = folder / Path(__file__).name, folder / "maze", folder / "work"
        work.mkdir()
        source.write_bytes(program)
        for path in [given, *(work / name for name in inputs if name)]:
            path.write_bytes(text)
        with given.open("rb") as stdin, open(folder / OUT, "ab") as out:  # noqa: SIM117
            with open(folder / ERR, "ab") as err:
                child = subprocess.Popen(
                    [sys.executable, "-X", "utf8", str(source)],
                    cwd=work,
                    stdin=stdin,
                    stdout=out,
                    stderr=err,
                    preexec_fn=None if os.name == "nt" else lambda: hold_to_limits(allowed_ms),
                )
        ending, used_ms = watch(child, folder, allowed_ms)
        made = [path for path in sorted(work.iterdir()) if path.is_file()]
        made = [path for path in made if path.read_bytes() != text][:4]
        outputs = {path.name: path.read_bytes() for path in [folder / OUT, folder / ERR, *made]}
        outputs[ERR] = outputs[ERR].replace(os.fsencode(name + os.sep), b"")
    code = child.returncode
    status = f"exit code {code}" if code > 0 else f"signal {-code}"
    return Run(maze, ending, used_ms, status if ending == "crash" else "", outputs)


def hits_in(line: bytes, answer: str) -> "list[bool]":
    """For each number on the line, whether it is the right answer."""
    numbers = [] if BOARD_LINE.match(line) else NUMBER.findall(line)
    return [number.lstrip(b"0") == answer.encode().lstrip(b"0") for number in numbers]


def places_in(text: bytes, answer: str) -> int:
    """A bit for each place that holds the right answer. The places are the first four and the
    last four of all numbers, of the numbers with no other on their line, and of the bare ones."""
    kinds: list[list[bool]] = [[], [], []]
    for line in text.split(b"\n"):
        hits = hits_in(line, answer)
        for kind in kinds[: 1 + (len(hits) == 1) + line.strip().isdigit()]:
            kind.extend(hits)
    places = ANYWHERE if any(kinds[0]) else 0
    for at, end in enumerate(end for kind in kinds for end in (kind[:4], kind[:-5:-1])):
        places |= sum(hit << (4 * at + depth) for depth, hit in enumerate(end))
    return places


def places_of(run: Run) -> int:
    places = 0
    for name, text in run.outputs.items():
        if run.ending == "finished" and name != ERR:
            places |= places_in(text, run.maze.answer)
    return places


def abridged(run: Run, name: str, ends: int) -> bytes:
    """Both ends, and some lines between them that may be the answer."""
    text = run.outputs[name]
    if len(text) <= 2 * ends:
        return text
    head, tail = text.rfind(b"\n", 0, ends), text.find(b"\n", -ends, -2) + 1
    head, tail = head if head > 0 else ends, tail or len(text) - ends
    between = text[head:tail].split(b"\n")[1:-1] if run.ending == "finished" and name != ERR else []
    likely = [
        line
        for line in between
        if len(line) < 100 and (line.strip().isdigit() or hits_in(line, run.maze.answer) == [True])
    ]
    return GAP.join([text[:head], *likely[:4], *likely[4:][-4:], text[tail:]])


def facts_of(run: Run, ends: int) -> str:
    ending = ENDINGS[ENDINGS.index(run.ending) + 1]
    facts = FACTS % (run.maze.says, run.maze.text(), run.maze.answer, ending, run.status)
    for name in run.outputs:
        text = abridged(run, name, ends).decode(errors="replace")
        if text or name == OUT:
            facts += f"--- {name} ---\n{text}" + ("" if text.endswith("\n") else "\n")
    return facts


def say(text: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)


class Record:
    """One deflated stream, printed in short pieces that each carry the sum of all so far."""

    def __init__(self) -> None:
        self.deflater = zlib.compressobj(wbits=-15)
        self.size = self.sum = self.column = 0

    def add(self, *fields: object) -> None:
        texts = [field if isinstance(field, bytes) else str(field).encode() for field in fields]
        entry = b"".join(b"%d:%s" % (len(text), text) for text in texts) + b"\n"
        packed = self.deflater.compress(entry) + self.deflater.flush(zlib.Z_SYNC_FLUSH)
        self.size += len(packed)
        for at in range(0, len(packed), 54):
            self.sum = checksum(packed[at : at + 54], self.sum)
            piece = f"[#{base64.b64encode(packed[at : at + 54]).decode()}|{self.sum}]"
            self.column = 0 if self.column + len(piece) > 70 else self.column + len(piece)
            say(piece if self.column else piece + "\n")


def checksum(data: bytes, total: int = 0) -> int:
    for byte in data:
        total = (total * 31 + byte) % 99991
    return total


class Trip:
    def __init__(self, program: bytes) -> None:
        self.program = program
        self.record = Record()
        self.recorded: set[int] = set()
        self.slowest_ms = self.timeouts = 0

    def attempt(self, maze: Maze, patience_ms: int, inputs: "list[str]" = INPUTS) -> Run:
        tiny = "t" in maze.kinds
        allowed_ms = min(LIMIT_MS, patience_ms + 3 * self.slowest_ms) if tiny else LIMIT_MS
        run = run_program(self.program, maze, inputs, allowed_ms)
        if tiny and run.ending == "finished":
            self.slowest_ms = max(self.slowest_ms, run.milliseconds)
        self.timeouts += run.ending in ("timeout", "stalled")
        return run

    def keep(self, index: int, run: Run, whole: bool) -> None:
        ends = WHOLE if whole or "w" in run.maze.kinds else BRIEF
        outputs = [part for name in run.outputs for part in (name, abridged(run, name, ends))]
        self.record.add(index, run.ending, run.milliseconds, run.status, *outputs)
        self.recorded.add(index)

    def ask(self, index: int, whole: bool) -> None:
        if index not in self.recorded and self.timeouts < 2:
            run = self.attempt(MAZES[index], HURRIED_MS if self.timeouts else TINY_MS)
            self.keep(index, run, whole and self.record.size < RECORD_BYTES)

    def follow_up(self, step: Maze, whole: bool) -> None:
        for index in step.follow_ups.split():
            self.ask(int(index), whole)

    def climb(self) -> str:
        """Returns the facts of the first run that did not look right."""
        facts, steady, stopped, noisy = "", ANYWHERE - 1, False, []
        for index, maze in enumerate(MAZES):
            if stopped or "s" not in maze.kinds:
                break
            self.timeouts = 0
            run = self.attempt(maze, TINY_MS if index else FIRST_MS)
            places = places_of(run)
            stopped, doubted = not places, not facts and not places & steady
            steady &= places
            self.keep(index, run, stopped or doubted)
            if doubted:
                facts = facts_of(run, SHOWN)
            if (stopped or doubted) and not self.timeouts:
                self.follow_up(maze, True)
            elif run.outputs[OUT].strip() != maze.answer.encode():
                noisy.append(maze)
        if facts:
            for index, maze in enumerate(MAZES):
                if "w" in maze.kinds:
                    self.ask(index, True)
            for maze in noisy:
                self.follow_up(maze, False)
        return facts


def main() -> None:
    before, _, after = Path(__file__).read_bytes().split(b"\n# --8<--")
    trip = Trip(HOOK.sub(b"", before + after, 1))
    if "o" in MAZES[-1].kinds:
        say(facts_of(trip.attempt(MAZES[-1], LIMIT_MS), FLOOD_BYTES))
    say(OPENING)
    trip.record.add(TICKET, Path(__file__).name, checksum(re.sub(rb"[^!-~\n]", b"", before)))
    for maze in MAZES:
        if "f" in maze.kinds:
            trip.keep(-1, trip.attempt(maze, TINY_MS, []), True)
    say("\n" + (trip.climb() or "{{allSeen}}") + CLOSING)
    sys.exit()


main()
