"""Calls a solution's function. src/driver/wire.rs describes the input and the result."""

from __future__ import annotations

import builtins
import dis
import gc
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, KeysView, ValuesView
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:  # Importing typing would take a tenth of a short run.
    from typing import Any

FUNCTION = "%function%"
CLASS = "%class%"
SOURCE = os.path.join(os.path.dirname(__file__), "%source%")
TRIMMED = os.path.join(os.path.dirname(__file__), "%trimmed%")
MISSING_CHILD = -(2**63)
MOST_NODES = 2_000_000
MOST_DEPTH = 10
# LeetCode imports these, and all that is in them. Of two with one name, the earlier counts.
PROVIDED = "%modules%".split()
# LeetCode also imports these names from a package, which the member may not have installed.
PACKAGE, PACKAGE_NAMES = "%package%", "%package_names%".split()


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Input:
    def __init__(self, data: bytes, scope: dict[str, Any]) -> None:
        size = int.from_bytes(data[:8], "little")
        rest = memoryview(data)[8 + (size + 7) // 8 * 8 :]
        self.texts = list(map(bytes.decode, data[8 : 8 + size].split(b"\xff")))
        self.numbers = rest.cast("q")
        self.doubles = rest.cast("d")
        self.next_text = self.next_number = 0
        self.scope = scope

    def number(self) -> int:
        self.next_number += 1
        return self.numbers[self.next_number - 1]

    def items(self, letter: str, count: int) -> list[Any]:
        if letter in "sc":
            self.next_text += count
            return self.texts[self.next_text - count : self.next_text]
        self.next_number += count
        view = self.doubles if letter == "d" else self.numbers
        items = view[self.next_number - count : self.next_number].tolist()
        return list(map(bool, items)) if letter == "b" else items

    def rows(self, count: int) -> list[list[int]]:
        """Short rows of integers are common and many, so they take no call each."""
        numbers, at, rows = self.numbers, self.next_number, []
        for _ in range(count):
            start = at + 1
            at = start + numbers[at]
            rows.append(numbers[start:at].tolist())
        self.next_number = at
        return rows

    def value(self, letter: str, depth: int) -> Any:
        if depth == 0:
            return self.items(letter, 1)[0]
        count = self.number()
        if depth == 2 and letter == "i":
            return self.rows(count)
        if depth > 1:
            return [self.value(letter, depth - 1) for _ in range(count)]
        items = self.items(letter, count)
        return self.linked(items) if letter == "L" else self.tree(items) if letter == "T" else items

    def linked(self, values: list[int]) -> Any:
        make, head = self.scope["ListNode"], None
        for value in reversed(values):
            node = make(value)
            node.next, head = head, node
        return head

    def tree(self, values: list[int]) -> Any:
        make = self.scope["TreeNode"]
        nodes = [None if value == MISSING_CHILD else make(value) for value in values]
        children = iter(nodes[1:])
        for node in nodes:
            if node is not None:
                node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None


def node_values(first: Any, links: tuple[str, ...]) -> Any:
    nodes, count = [first], 0
    for node in nodes:
        if node is not None:
            count += 1
            if count > MOST_NODES:
                return {"type": f"cyclic {type(first).__name__}"}
            for link in links:
                nodes.append(getattr(node, link))
    while nodes[-1] is None:
        nodes.pop()
    return plain([None if node is None else node.val for node in nodes], MOST_DEPTH - 1)


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON can hold it."""
    if value is None or isinstance(value, (int, float, str)):
        return value
    if depth < MOST_DEPTH:
        if isinstance(value, (list, tuple, deque, range, KeysView, ValuesView)):
            is_flat = set(map(type, value)) <= {int, float, str, bool}
            return list(value) if is_flat else [plain(item, depth + 1) for item in value]
        if hasattr(value, "tolist"):
            return plain(value.tolist(), depth + 1)
        if hasattr(value, "val") and hasattr(value, "left"):
            return node_values(value, ("left", "right"))
        if hasattr(value, "val") and hasattr(value, "next"):
            return node_values(value, ("next",))
    return {"type": type(value).__name__}


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def provide(code: CodeType, scope: dict[str, Any]) -> None:
    """Imports only what the code uses and never defines, since each import takes time."""
    used, defined = set(), {*scope, *vars(builtins)}
    for part in codes_in(code):
        for step in dis.get_instructions(part):
            # From Python 3.14 on, the annotations of a method are loaded in the third way.
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
                used.add(step.argval)
            elif step.opname == "STORE_GLOBAL" or (step.opname == "STORE_NAME" and part is code):
                defined.add(step.argval)
    missing = used - defined
    scope.update({name: __import__(name) for name in missing.intersection(PROVIDED)})
    for name in missing.intersection([PACKAGE, *PACKAGE_NAMES]):
        try:
            package = __import__(PACKAGE)
        except ImportError:  # The name stays undefined, and the judge explains the NameError.
            break
        scope[name] = getattr(package, name, package)
    for module in PROVIDED:
        for name in missing.difference(scope):
            if not name.startswith("_") and hasattr(__import__(module), name):
                scope[name] = getattr(sys.modules[module], name)


def load(scope: dict[str, Any]) -> Callable[..., Any]:
    with open(TRIMMED, encoding="utf-8") as file:
        code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
    provide(code, scope)
    exec(code, scope)
    function = getattr(scope[CLASS](), FUNCTION, None) if CLASS else scope.get(FUNCTION)
    if not callable(function):
        sys.exit("TypeError: %mismatch%")
    found: Callable[..., Any] = function
    return found


def declared_letters(function: Callable[..., Any], letters: list[str]) -> list[str]:
    """An array of integers becomes nodes where the annotation asks for them."""
    code, hints = getattr(function, "__code__", None), getattr(function, "__annotations__", {})
    names = code.co_varnames[hasattr(function, "__self__") : code.co_argcount] if code else ()
    for index, name in enumerate(names[: len(letters)]):
        for node in ("ListNode", "TreeNode"):
            if letters[index] == "i" and node in str(hints.get(name)):
                letters[index] = node[0]
    return letters


def main() -> None:
    data, result_path = sys.stdin.buffer.read(), os.path.abspath("%result%")
    module = sys.modules["solution_module"] = ModuleType("solution_module")
    scope = vars(module)
    scope.update(ListNode=ListNode, TreeNode=TreeNode, __file__=SOURCE)
    if CLASS:  # LeetCode allows deep recursion, and Programmers does not.
        sys.setrecursionlimit(550_000)
    getattr(sys, "set_int_max_str_digits", int)(0)
    function = load(scope)

    # The collector would walk the arguments again and again while they are made.
    was_collecting = gc.isenabled()
    gc.disable()
    source = Input(data, scope)
    is_void, count = source.number(), source.number()
    shapes = [(chr(source.number()), source.number()) for _ in range(count)]
    letters = declared_letters(function, [letter for letter, _ in shapes])
    arguments = [source.value(letter, depth) for letter, (_, depth) in zip(letters, shapes)]
    del data, source
    getattr(gc, "freeze", int)()
    if was_collecting:
        gc.enable()

    result = function(*arguments)
    gc.disable()
    result = plain(arguments[0] if is_void else result)
    if type(result) is int:  # Importing json takes longer than most solutions run.
        text = str(result)
    else:
        import json

        text = json.dumps(result, separators=(",", ":"))
    with open(result_path, "w", encoding="utf-8") as file:
        file.write(text)


def report_without_driver(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    # Python 3.15 has removed `__file__` by the time that it calls this.
    while trace and trace.tb_frame.f_code.co_filename == main.__code__.co_filename:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


sys.excepthook = report_without_driver
main()
