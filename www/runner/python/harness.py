"""Runs a reader's program again and again in one interpreter, and reports its calls."""

import ast
import builtins
import json
import os
import re
import signal
import sys
import threading
import traceback
import types

import gridwalk

FILE = "main.py"
MOST_FRAMES = 20_000
MOST_MEMBERS = 4
MOST_NAMES = 8


class Halt(BaseException):
    """Unwinds the program."""


def is_number(value):
    return type(value) is int and abs(value) < 2**31


def numbers_in(name, value):
    """The named numbers that an argument holds. Of a path, those of its last cell."""
    if is_number(value):
        yield name, value
    elif isinstance(value, (tuple, list)) and value:
        is_point = len(value) <= MOST_MEMBERS and all(map(is_number, value))
        if is_point:
            yield from ((f"{name}[{at}]", member) for at, member in enumerate(value))
        last = value[-1]
        if is_number(last) and isinstance(value, list):
            yield f"{name}[-1]", last
        elif isinstance(last, (tuple, list)) and len(last) == 2 and all(map(is_number, last)):
            yield from numbers_in(f"{name}[-1]", tuple(last))
    elif type(value).__module__ == "__main__" and name != "self":
        members = getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
        for member in list(members)[:MOST_MEMBERS]:
            if is_number(getattr(value, member, None)):
                yield f"{name}.{member}", getattr(value, member)


def values_in(frame, names):
    values = ((name, frame.f_locals.get(name, frame.f_globals.get(name))) for name in names)
    return [f"{name}={value}" for name, value in values if is_number(value) or type(value) is bool]


class Function:
    def __init__(self, number, node):
        self.number = number
        self.name = node.name
        callees = (call.func for call in ast.walk(node) if isinstance(call, ast.Call))
        self.is_recursive = any(
            node.name in (getattr(callee, "id", ""), getattr(callee, "attr", "")) for callee in callees
        )
        self.fields = {}
        # What a call that is cut off returns: whatever the function says when it finds nothing.
        self.nothing = 0
        self.exit = (0, "")
        # Calls that an exception has left. They stay open unless it is caught, to show where it arose.
        self.unwound = 0

    def close_unwound(self, but=0):
        for _ in range(self.unwound - but):
            gridwalk.leave(self.number, 0, "")
        self.unwound = 0

    def enter(self, arguments):
        if Program.only not in (None, self.number):
            return False
        self.close_unwound()
        numbers = dict(pair for name, value in arguments.items() for pair in numbers_in(name, value))
        for name in numbers:
            self.fields.setdefault(name, None)
        values = ",".join(str(numbers.get(name, 0)) for name in self.fields)
        verdict = gridwalk.enter(self.number, values, sys._getframe(2).f_lineno)
        if verdict == "done":
            raise Halt
        return verdict == "cut"

    def returning(self, line, names, result):
        if Program.only in (None, self.number):
            self.exit = (line, " ".join(values_in(sys._getframe(1), names)))
            if result is None or isinstance(result, (int, str, list, tuple)) and not result:
                self.nothing = result
        return result

    def leave(self):
        if Program.only not in (None, self.number):
            return
        if self.exit[0] == 0:
            self.unwound += 1
            return
        self.close_unwound()
        gridwalk.leave(self.number, *self.exit)
        self.exit = (0, "")


def names_in(*nodes):
    found = (part.id for node in nodes if node for part in ast.walk(node) if isinstance(part, ast.Name))
    return tuple(dict.fromkeys(found))[:MOST_NAMES]


def snippet(text, at):
    """The statements of `text`, all placed at the node `at`."""
    statements = ast.parse(text).body
    for statement in statements:
        for node in ast.walk(statement):
            ast.copy_location(node, at)
            node.end_lineno, node.end_col_offset = at.lineno, at.col_offset
    return statements


class Tracer(ast.NodeTransformer):
    """Makes each function report its entry and its way out."""

    def __init__(self):
        self.functions = []
        self.current = None
        self.guard = None

    def visit_If(self, node):
        outer, self.guard = self.guard, node.test
        self.generic_visit(node)
        self.guard = outer
        return node

    def way_out(self, line, names, at):
        [statement] = snippet(f"return {self.current}.returning({line}, {names!r}, None)", at)
        return statement

    def visit_Return(self, node):
        if not self.current:
            return node
        statement = self.way_out(node.lineno, names_in(self.guard, node.value), node)
        if node.value:
            statement.value.args[2] = node.value
        return statement

    def visit_FunctionDef(self, node):
        arguments = [one.arg for one in node.args.posonlyargs + node.args.args]
        is_generator = any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in ast.walk(node))
        outer, self.guard = (self.current, self.guard), None
        own = self.current = None
        if arguments and not is_generator:
            own = self.current = f"_gridwalk[{len(self.functions)}]"
            self.functions.append(Function(len(self.functions), node))
        self.generic_visit(node)
        if own:
            given = ", ".join(f"{name!r}: {name}" for name in arguments)
            text = f"if {own}.enter({{{given}}}): return {own}.nothing\ntry: pass\nfinally: {own}.leave()"
            entry, attempt = snippet(text, node)
            attempt.body = [*node.body, self.way_out(node.end_lineno, (), node)]
            node.body = [entry, attempt]
        self.current, self.guard = outer
        return node


class Thread(threading.Thread):
    """Programs start one only to get a larger stack. There are none here, so it runs at once."""

    def start(self):
        self.run()

    def join(self, timeout=None):
        pass


class Program:
    plain = traced = None
    lines = []
    functions = []
    only = None
    stopped_at = None


def on_interrupt(_, frame):
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    if frame:
        Program.stopped_at = Program.stopped_at or frame.f_lineno
        raise Halt


def build(source):
    try:
        Program.plain = compile(source, FILE, "exec", dont_inherit=True)
        tracer = Tracer()
        Program.traced = compile(tracer.visit(ast.parse(source)), FILE, "exec", dont_inherit=True)
        Program.functions, Program.lines = tracer.functions, re.split(r"\r\n?|\n", source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return json.dumps([{"line": getattr(error, "lineno", None) or 1, "text": text}])
    return "[]"


def own_frames(error):
    """The program's frames that `error` came through, each with its line, the innermost last."""
    return [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]


def place_of(frame, line):
    # A slice, as a program may compile more code under its own file's name.
    names = re.findall(r"(?<![\w.])[^\W\d]\w*", "".join(Program.lines[line - 1 : line]).split("#")[0])
    return {"line": line, "locals": " ".join(values_in(frame, dict.fromkeys(names))[:MOST_NAMES])}


def ending_of(error):
    if isinstance(error, SystemExit):
        return {"kind": "status", "detail": str(error.code)} if error.code else {"kind": "finished"}
    frames = own_frames(error)
    place = place_of(*frames[-1]) if frames else {}
    if isinstance(error, (RecursionError, MemoryError)):
        return {"kind": "stack" if isinstance(error, RecursionError) else "memory", **place}
    return {"kind": "exception", "detail": f"{type(error).__name__}: {error}"[:300], **place}


def open_streams(text):
    """Real descriptors, as programs also read with `open(0)` and `os.read`."""
    with open(INPUT, "w", encoding="utf-8") as file:
        file.write(text)
    reading = os.open(INPUT, os.O_RDONLY)
    if reading != 0:
        os.dup2(reading, 0)
    for number, kept in OUTPUTS.items():
        os.dup2(kept, number)
    streams = [open(number, mode, 1, "utf-8", closefd=False) for number, mode in enumerate("rww")]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    # The program may close its own, and this one still tells how far it has read.
    return reading or os.dup(0)


def run(text, is_traced, only):
    Program.only, Program.stopped_at = only, None
    reading = open_streams(text)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main._gridwalk = Program.functions
    set_recursion_limit(1000)
    ending, running = {"kind": "finished"}, []
    try:
        exec(Program.traced if is_traced else Program.plain, vars(main))
    except BaseException as error:
        ending = ending_of(error)
        running = [frame.f_code.co_name for frame, _ in own_frames(error)]
    for function in Program.functions:
        function.close_unwound(but=running.count(function.name))
    set_recursion_limit(1000)
    vars(builtins).update(BUILTINS)
    try:
        sys.stdout.flush()
    except (OSError, ValueError, AttributeError):
        pass  # The program has closed or replaced it.
    vars(main).clear()
    has_read = os.lseek(reading, 0, os.SEEK_CUR) > 0
    os.close(reading)
    functions = [
        {"name": one.name, "isRecursive": one.is_recursive, "fields": [{"name": name} for name in one.fields]}
        for one in Program.functions
    ]
    return json.dumps({"ending": ending, "hasRead": has_read, "stoppedAt": Program.stopped_at, "functions": functions})


INPUT = "/tmp/input"
OUTPUTS = {number: os.dup(number) for number in (1, 2)}
BUILTINS = dict(vars(builtins))
set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda frames: set_recursion_limit(min(frames, MOST_FRAMES))
threading.Thread = Thread
threading.stack_size = lambda size=0: 0
os.system = lambda command: 0
signal.signal(signal.SIGINT, on_interrupt)
