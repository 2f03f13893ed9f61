import ast
import shutil
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT

LAYERS = [
    "language",
    "content",
    "engine",
    "bots",
    "lab",
    "drawing",
    "exports",
    "tables",
    "editor",
    "cli",
]
FOLDERS = {
    "rulespec": "rulespec",
    "editor": "rulespec/editor",
    **{name: f"rulespec/data/{name}" for name in ("cards", "destinies", "variants")},
}


def sources():
    """Each file of the product, by its path in the installed package."""
    return {
        f"{home}/{path.relative_to(ROOT / folder).as_posix()}": path
        for folder, home in FOLDERS.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file()
        and "__pycache__" not in path.parts
        and path.suffix != ".po"
        and not path.name.startswith(".")
    }


def test_imports_point_one_way():
    for name, path in sources().items():
        package = name.split("/")[:-1]
        if path.suffix != ".py" or len(package) < 2:
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                imported = resolve_name("." * node.level + (node.module or ""), ".".join(package))
                assert not set(imported.split(".")[1:2]) & set(
                    LAYERS[LAYERS.index(package[1]) + 1 :]
                ), name


def test_no_modules_import_each_other_in_a_circle():
    modules = {
        name[:-3].replace("/", ".").removesuffix(".__init__"): (name, path)
        for name, path in sources().items()
        if path.suffix == ".py"
    }
    needs = {}
    for module, (name, path) in modules.items():
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ImportFrom) and node.level:
                base = resolve_name(
                    "." * node.level + (node.module or ""),
                    name.rpartition("/")[0].replace("/", "."),
                )
                named = (f"{base}.{alias.name}" for alias in node.names)
                needs.setdefault(module, set()).update(
                    one if one in modules else base for one in named
                )
    assert len(list(TopologicalSorter(needs).static_order())) > 200


@pytest.mark.slow
def test_the_wheel_holds_every_file_under_one_name_and_runs_anywhere(tmp_path):
    for folder in FOLDERS:
        shutil.copytree(
            ROOT / folder,
            tmp_path / "source" / folder,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, tmp_path / "source")
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation"],
        cwd=tmp_path / "source",
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("source/dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == set(sources())
        wheel.extractall(tmp_path / "site")
    program = "import rulespec; print(rulespec.__file__, len(rulespec.Workspace().new_match().legal_moves))"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path / "site", text=True
    )
    assert printed.strip() == f"{tmp_path / 'site/rulespec/__init__.py'} 288"


def test_checking_files_loads_none_of_the_heavy_libraries():
    program = "import sys, rulespec.cli; print({'numba', 'streamlit', 'typst'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
