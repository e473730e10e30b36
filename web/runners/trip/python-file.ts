/** The one-trip file for Python. Each maze gets a process of its own. */
import { FLOOD_BYTES } from '../../../src/diagnose/program.js';
import { HEADING, INSTRUCTION, type Parts, quoted, WORDS } from './plan.js';

export function pythonFile({ source, rows, steps, seconds, inputs, outputs, id }: Parts): string {
  return String.raw`# ${HEADING}
# ${INSTRUCTION}
import os, re, subprocess, sys, tempfile, time

PROGRAM = [
${source
  .split('\n')
  .map((line) => `    ${JSON.stringify(line)},`)
  .join('\n')}
]
MAZES = [
${rows.map((row) => `    (${row}),`).join('\n')}
]
INPUTS, OUTPUTS, WORDS = [${quoted(inputs)}], [${quoted(outputs)}], ${JSON.stringify(WORDS)}
code, witness, untidy = ["${id}"], 0, False


def maze(entry):
    size, cells = int(MAZES[entry][0]), MAZES[entry][1]
    names = {"#": "###", ".": "...", "*": "BBB"}
    for at in range(18):
        names["ABCDEFGHIabcdefghi"[at]] = "%s%d%d" % ("MO"[at // 9], at % 9 // 3 + 1, at % 3 + 1)
    rows = ["".join(names[cell] for cell in cells[at : at + size]) for at in range(0, len(cells), size)]
    return "\n".join([str(size)] + rows) + "\n"


def run(entry, files):
    with tempfile.TemporaryDirectory() as folder:
        def opened(name, mode):
            return open(os.path.join(folder, name), mode, encoding="utf-8", errors="replace")

        def text(name):
            with opened(name, "r") as file:
                return file.read()

        for name in ["-.py", "-0"] + files:
            with opened(name, "w") as file:
                file.write("\n".join(PROGRAM) if name == "-.py" else maze(entry))
        began, used, ending = time.time(), sum(os.times()[2:4]), "finished"
        with opened("-0", "r") as given, opened("-1", "w") as out, opened("-2", "w") as errors:
            words = [sys.executable, os.path.join(folder, "-.py")]
            child = subprocess.Popen(words, cwd=folder, stdin=given, stdout=out, stderr=errors)
            while ending == "finished" and child.poll() is None:
                time.sleep(0.005)
                if os.fstat(out.fileno()).st_size > ${FLOOD_BYTES}:
                    ending = "flood"
                if time.time() - began > ${2 * seconds}:
                    ending = "timeout"
            child.kill()
            child.wait()
        used = sum(os.times()[2:4]) - used or time.time() - began
        line, message = 0, ""
        if ending == "finished" and used > ${seconds}:
            ending = "timeout"
        if ending == "finished" and (child.returncode or "Exception in thread " in text("-2")):
            line = ([0] + re.findall(r'-\.py", line (\d+)', text("-2")))[-1]
            message = text("-2").strip().split("\n")[-1] if line else "exit code %d" % child.returncode
            ending = "crash"
        name = ([name for name in OUTPUTS if name in os.listdir(folder)] + [""])[0]
        return ending, int(1000 * used), text("-1")[-80:], name, name and text(name)[-80:], line, message[:160]


def record(key, outcome):
    def escaped(field):
        return re.sub("[^A-Za-z0-9 ]", lambda odd: "%%%02X" % min(ord(odd[0]), 126), str(field)).replace(" ", "+")

    code.append(".".join(escaped(field) for field in (key,) + outcome))


def attempt(entry, step):
    global witness, untidy
    outcome = run(entry, INPUTS)
    ending, _, out, name, written = outcome[:5]
    lines = [line.strip() for line in (written.strip() or out.strip()).split("\n")[-2:]]
    answer = ([""] + [line for line in lines if ending == "finished" and re.fullmatch(r"-?\d+", line)])[-1]
    right, tidy = answer == MAZES[entry][2], out in (answer, answer + "\n") and not name
    worth = (2 if answer != "0" else 1) if answer and INPUTS + OUTPUTS else 0
    if worth > witness or ending == "timeout" or entry == ${steps - 1} or (step and not right) or not (tidy or untidy):
        record(entry, outcome)
    elif not right:
        code.append("%d=%s" % (entry, answer))
    if worth > witness and INPUTS:
        record("b%d" % entry, run(entry, []))
    witness, untidy = max(witness, worth), untidy or not tidy
    return right, ending, answer


for step in range(${steps}):
    right, ending, answer = attempt(step, True)
    if not right:
        break
if right or (step == ${steps - 1} and ending in ("timeout", "flood")):
    print(WORDS["right"], WORDS["untidy"] if untidy and right else "")
else:
    print(WORDS[ending], MAZES[step][4])
    print("%sExpected: %s\nGot:      %s" % (maze(step), MAZES[step][2], answer))
    for entry in MAZES[step][3].split():
        if ending != "timeout":
            ending = attempt(int(entry), False)[1]
body, total = "_".join(code + [str(step)]), 0
for letter in body:
    total = (total * 31 + ord(letter)) % 999983
print("%s\n[[%s_%d]]" % (WORDS["paste"], body, total))
`;
}
