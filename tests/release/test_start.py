"""The set-up, driven as a double-click drives it, on a small project with wheels made here."""

import os
import runpy
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from support import ROOT, write

pytestmark = pytest.mark.slow


def make_wheel(folder, name):
    folder.mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        info = f"{name}-1.dist-info"
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        wheel.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        )
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "Área de trabalho [1]"
    write(folder, "pyproject.toml", '[project]\ndependencies = ["streamlit", "typst", "numba"]\n')
    write(folder, "rulespec/cli.py", "")
    write(folder, "rulespec/__init__.py", "")
    write(folder, "rulespec/__main__.py", "import sys; print('ran', __file__, *sys.argv[1:])")
    shutil.copy(ROOT / "start.py", folder)
    for name in ("streamlit", "typst"):
        make_wheel(tmp_path / "wheels", name)
    return folder


def start(folder, status=0, **pip):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    variables |= {"RULESPEC_HOME": str(folder.parent / "home"), "PIP_CONFIG_FILE": os.devnull}
    variables |= pip or {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": (folder.parent / "wheels").as_uri()}
    done = subprocess.run(
        [sys.executable, folder / "start.py"], env=variables, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (status, ""), done.stdout
    return done.stdout


def test_it_installs_once_without_numba_follows_a_move_and_mends_a_broken_install(download):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        offline = {
            "PIP_INDEX_URL": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "PIP_RETRIES": "1",
        }
        told = start(download, 1, **offline)
    assert "The internet cannot be reached" in told and "Não há acesso" in told

    told = start(download)
    assert "1. streamlit" in told and f"editor --workspace {download / 'workspace'}" in told

    moved = download.rename(download.with_name("moved"))
    told = start(moved)
    assert "Setting Rulespec up" not in told and f"ran {moved}" in told

    next((download.parent / "home").rglob("typst.py")).unlink()
    told = start(moved)
    assert "Setting Rulespec up" in told and f"ran {moved}" in told


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("ERROR: No matching distribution found for typst", "Install Python 3.13"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("HINT: this system does not have Windows Long Path support enabled", "too long"),
        ("Something new", "Something new"),
    ],
)
def test_a_failure_gives_its_true_cause(output, cause):
    explained = runpy.run_path(str(ROOT / "start.py"))["explained"]
    assert cause in "\n".join(explained(output).args)


def test_inside_a_zip_it_says_to_unpack(tmp_path):
    shutil.copy(ROOT / "start.py", tmp_path)
    assert "Unpack the whole ZIP" in start(tmp_path, 1)


def test_a_copy_runs_its_own_editor(tmp_path):
    for folder in ("rulespec", "editor"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    program = "import rulespec.editor; print(rulespec.editor.__file__)"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.strip() == str(tmp_path / "editor" / "__init__.py")
