"""Runs a Python source, and reports two faults that Python itself lets pass.

One is an assignment through a negative index that was computed. The other is an assignment to a
list that a table has as several of its rows. Each report is one line on standard error: "WATCHER",
the kind, and the line of the source. The program itself behaves as it does without the watcher.

`Instrumenter` rewrites the source before it runs. `a[i] = x` becomes `WatchedContainer(a, ...)[i] = x`,
and `[row] * n` becomes `watch_product([row] * n, ...)`.
"""

from __future__ import annotations

import ast
import faulthandler
import sys
from typing import Any

SECONDS_BETWEEN_STACKS = 0.25

reported: set[tuple[str, int]] = set()
# For the id of each repeated row: the row, its table, and the line that made the table.
repeated_rows: dict[int, tuple[Any, list[Any], int]] = {}


def report(kind: str, line: int) -> None:
    if (kind, line) not in reported:
        reported.add((kind, line))
        print("WATCHER", kind, line, file=sys.__stderr__, flush=True)


def watch_product(product: Any, line: int) -> Any:
    """Remembers the row of a table that was made by multiplying a list, and returns the table."""
    is_table = isinstance(product, list) and len(product) > 1
    if is_table and isinstance(product[0], (list, bytearray, dict)):
        repeated_rows[id(product[0])] = (product[0], product, line)
    return product


class WatchedContainer:
    """Stands for a container on the left of an assignment."""

    def __init__(self, container: Any, line: int, is_computed: bool) -> None:
        self.container = container
        self.line = line
        self.is_computed = is_computed

    def watch_index(self, index: Any) -> None:
        is_negative = isinstance(index, int) and index < 0
        if is_negative and self.is_computed and isinstance(self.container, (list, bytearray)):
            report("negative-index", self.line)

    def __getitem__(self, index: Any) -> Any:
        item = self.container[index]
        self.watch_index(index)
        return item

    def __setitem__(self, index: Any, value: Any) -> None:
        self.container[index] = value
        self.watch_index(index)
        if id(self.container) in repeated_rows:
            row, table, line = repeated_rows.pop(id(self.container))
            # The program may have replaced the other rows since.
            if sum(other is row for other in table) > 1:
                report("shared-rows", line)


def wrap_in_call(function: str, value: ast.expr, *constants: int) -> ast.expr:
    """The expression `function(value, *constants)`, at the place of `value` in the source."""
    arguments = [value, *(ast.Constant(constant, None) for constant in constants)]
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), arguments, []), value)


def is_computed(subscript: ast.Subscript) -> bool:
    """Whether a negative index here would be an accident. One such as `-1` or `-k` is on purpose."""
    index = subscript.slice
    # Before Python 3.9, an index is wrapped in a node of its own.
    if type(index).__name__ == "Index":
        index = getattr(index, "value")  # noqa: B009 (later versions have no such node)
    return not isinstance(index, ast.UnaryOp)


class Instrumenter(ast.NodeTransformer):
    """Wraps each container that is assigned into, and each product of a list."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            # In `a[i][j] = x`, both indices are watched.
            part: ast.expr = node
            while isinstance(part, ast.Subscript):
                container = part.value
                part.value = wrap_in_call("_watch_target", container, node.lineno, is_computed(part))
                part = container
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        has_list = isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
        if has_list and isinstance(node.op, ast.Mult):
            return wrap_in_call("_watch_product", node, node.lineno)
        return node


def main() -> None:
    # The program gets the arguments that it would get alone. `fileinput` would read any other.
    sys.argv = sys.argv[1:]
    path = sys.argv[0]
    with open(path, "rb") as source:
        tree = ast.parse(source.read())
    tree = ast.fix_missing_locations(Instrumenter().visit(tree))
    program = compile(tree, path, "exec", dont_inherit=True)
    # If the program does not end, this shows where it is.
    faulthandler.dump_traceback_later(SECONDS_BETWEEN_STACKS, repeat=True)
    names = {
        "__name__": "__main__",
        "__file__": path,
        "_watch_target": WatchedContainer,
        "_watch_product": watch_product,
    }
    exec(program, names)  # noqa: S102 (running the program is the purpose)


main()
