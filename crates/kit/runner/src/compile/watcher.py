"""Runs a Python source, and reports three mistakes that Python itself lets pass.

Each report is one line on standard error: "WATCHER", the kind, and the line of the source.
A table whose rows are one list also gets separate rows, so that the program shows whether
that was its only mistake.
"""

from __future__ import annotations

import ast
import copy
import faulthandler
import sys
from typing import Any

reported: set[tuple[str, int]] = set()


def report(kind: str, line: int) -> None:
    if (kind, line) not in reported:
        reported.add((kind, line))
        print("WATCHER", kind, line, file=sys.stderr)


def watch_index(index: Any, line: int) -> Any:
    if isinstance(index, int) and index < 0:
        report("negative-index", line)
    return index


def watch_product(product: Any, line: int) -> Any:
    is_table = isinstance(product, list) and len(product) > 1
    if is_table and isinstance(product[0], (list, bytearray, dict, set)):
        report("shared-rows", line)
        return [copy.deepcopy(row) for row in product]
    return product


def call(function: str, value: ast.expr, line: int) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), [value, ast.Constant(line, None)], [])


class Watcher(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        # Before Python 3.9, an index is wrapped in a node of its own.
        owner, field = (node.slice, "value") if type(node.slice).__name__ == "Index" else (node, "slice")
        index = getattr(owner, field)
        # An index such as -1 is written on purpose.
        if isinstance(index, (ast.Name, ast.BinOp, ast.Attribute, ast.Subscript)):
            setattr(owner, field, call("_watch_index", index, node.lineno))
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        has_list = isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
        if has_list and isinstance(node.op, ast.Mult):
            return call("_watch_product", node, node.lineno)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if node.name in used:
            node.body.append(ast.Expr(call("_report", ast.Constant("no-return", None), node.lineno)))
        return node


with open(sys.argv[1], "rb") as source:
    tree = ast.parse(source.read())
# The functions whose results are used: they are called, and not as a statement of their own.
statements = [part.value for part in ast.walk(tree) if isinstance(part, ast.Expr)]
calls = [part for part in ast.walk(tree) if isinstance(part, ast.Call) and part not in statements]
used = {part.func.id for part in calls if isinstance(part.func, ast.Name)}
tree = ast.fix_missing_locations(Watcher().visit(tree))
names = {"_report": report, "_watch_index": watch_index, "_watch_product": watch_product}
program = compile(tree, sys.argv[1], "exec", dont_inherit=True)
# If the program does not end, this shows where it is.
faulthandler.dump_traceback_later(0.25, repeat=True)
exec(program, {"__name__": "__main__", **names})  # noqa: S102 (running the program is the purpose)
