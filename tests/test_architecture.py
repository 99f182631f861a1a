import ast
import functools
import graphlib
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "generator"
PACKAGES = [
    "chance",
    "rules",
    "games",
    "library",
    "exchange",
    "compose",
    "render",
    "publish",
    "use_cases",
    "desk",
    "api",
    "cli",
]
ENTRY_POINTS = {"__init__", "__main__"}


@functools.cache
def tree_of(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def imports_of(path):
    for node in ast.walk(tree_of(path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def all_imports():
    for path in SOURCE.rglob("*.py"):
        home = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        if home not in ENTRY_POINTS:
            yield from ((path, home, name.split(".")) for name in imports_of(path))


def rank(name):
    """Modules at the top of the package, such as problems.py, lie below every subpackage."""
    assert name in PACKAGES or not (SOURCE / name).is_dir(), f"give {name} its place in PACKAGES"
    return PACKAGES.index(name) if name in PACKAGES else -1


def test_imports_run_one_way():
    ours = [(path, home, name[1]) for path, home, name in all_imports() if name[0] == "generator"]
    assert len(ours) > 100
    assert [(str(path), used) for path, home, used in ours if rank(used) > rank(home)] == []


def test_render_knows_nothing_of_content():
    used = {name[1] for _, home, name in all_imports() if home == "render" and name[0] == "generator"}
    assert used.isdisjoint(PACKAGES[: PACKAGES.index("render")])


def test_chance_rules_and_games_touch_no_file_and_no_global_randomness():
    banned = {"pathlib", "io", "random", "shutil", "socket", "subprocess", "click"}
    pure = [(path, name) for path, home, name in all_imports() if home in PACKAGES[:3]]
    assert [
        (str(p), name) for p, name in pure if name[0] in banned or name[:2] == ["generator", "files"]
    ] == []


def test_use_cases_neither_parse_nor_print():
    assert [str(path) for path, home, name in all_imports() if name[0] == "click" and home != "cli"] == []
    for path in (SOURCE / "use_cases").glob("*.py"):
        names = {node.id for node in ast.walk(tree_of(path)) if isinstance(node, ast.Name)}
        assert names.isdisjoint({"print", "input", "sys"}), path


def module_name(path):
    return ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")


def test_no_files_import_each_other():
    """Imports inside functions count, and so do those that are only for the type checker."""
    modules = {module_name(path): path for path in SOURCE.rglob("*.py")}
    del modules["generator"]  # it only hands out the API's names
    graph = {}
    for module, path in modules.items():
        # `from a.b import c` imports the module a.b.c if there is one, and otherwise a.b.
        used = {name if name in modules else name.rpartition(".")[0] for name in imports_of(path)}
        graph[module] = used & modules.keys()
    graphlib.TopologicalSorter(graph).prepare()  # its CycleError lists the loop
