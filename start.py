"""Sets Rulespec up on this computer, and opens the editor. It needs nothing but Python.

The libraries go into a folder of the user's own, and Rulespec runs from wherever this file is. So
the download can be moved, copied or kept in iCloud. `python start.py check` runs a command.
"""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
# All but the lab works without it, so its absence stops nothing.
OPTIONAL = "numba"
HEALTH_CHECK = "import rulespec.cli, streamlit, typst"

# What pip's output holds, and what that means. A missing network also reads as a missing wheel.
CAUSES = {
    r"No space left|Errno 28|not enough space|WinError 112": (
        "The disk is full. Free about 1.5 GB, and open this file again.",
        "O disco está cheio. Libere cerca de 1,5 GB e abra este arquivo de novo.",
    ),
    r"CERTIFICATE_VERIFY_FAILED|SSLError": (
        "The secure connection was refused. Check the computer's clock, or try another network.",
        "A conexão segura foi recusada. Verifique o relógio do computador, ou tente outra rede.",
    ),
    r"ConnectionError|ConnectTimeout|ProxyError|timed out|Connection (broken|reset)": (
        "The internet cannot be reached. Check the connection, and open this file again.",
        "Não há acesso à internet. Verifique a conexão e abra este arquivo de novo.",
    ),
    r"Long Path|WinError 206": (
        "A path is too long for Windows. Set RULESPEC_HOME to a short folder, such as C:\\rulespec.",
        "Um caminho é longo demais para o Windows. Defina RULESPEC_HOME como uma pasta curta, como C:\\rulespec.",
    ),
    r"Permission denied|Read-only file|WinError (5|32)\b": (
        "A file could not be written. Close any other Rulespec window, and open this file again.",
        "Não foi possível gravar um arquivo. Feche as outras janelas do Rulespec e abra este arquivo de novo.",
    ),
    r"ensurepip is not": (
        "This Python lacks its venv part. Install the package python3-venv.",
        "Falta o venv a este Python. Instale o pacote python3-venv.",
    ),
}
NO_WHEELS = r"No matching distribution|ResolutionImpossible"
NOT_MADE_FOR_THIS_PYTHON = (
    "A library is not made for this Python. Install Python 3.13 (on Windows, the 64-bit x64 one), and open this file again.",
    "Uma biblioteca não existe para este Python. Instale o Python 3.13 (no Windows, o x64, de 64 bits) e abra este arquivo de novo.",
)
UNKNOWN_CAUSE = (
    "The set-up failed, for the reason below.",
    "A preparação falhou, pelo motivo abaixo.",
)


class Failure(Exception):
    """Its arguments are the lines to show."""


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def home() -> Path:
    """Short, for Windows' limit on paths, and outside all that is synced."""
    if chosen := os.environ.get("RULESPEC_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home()) / "Rulespec"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Rulespec"
    return Path.home() / ".local/share/rulespec"


def requirements() -> list[str]:
    if not (FOLDER / "pyproject.toml").exists() or not (FOLDER / "rulespec").is_dir():
        raise Failure(
            "Unpack the whole ZIP file first, and open this file in the unpacked folder.",
            "Extraia primeiro todo o arquivo ZIP, e abra este arquivo na pasta extraída.",
        )
    with (FOLDER / "pyproject.toml").open("rb") as file:
        return list(tomllib.load(file)["project"]["dependencies"])


def environment_for(needed: Sequence[str]) -> Path:
    """Another Python, or other libraries, get another folder."""
    key = repr((sys.base_prefix, sys.version_info[:2], sysconfig.get_platform(), needed))
    return home() / sha256(key.encode()).hexdigest()[:8]


def python_in(environment: Path) -> str:
    return str(environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))


def variables() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(FOLDER), "PYTHONIOENCODING": "utf-8"}


def run_showing_progress(command: Sequence[str]) -> str:
    """Gives its output if it fails, and else nothing."""
    lines, count = [], 0
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=variables(),
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if found := re.match(r"(?:Collecting|Processing) (?:\S*[/\\])?([\w.]+)", line):
                count += 1
                say(f"  {count:3}. {found[1]}")
            elif line.startswith("Installing collected"):
                say("  Installing. / Instalando.")
    return "".join(lines) or f"exit status {process.returncode}" if process.returncode else ""


def explained(output: str) -> Failure:
    causes = CAUSES | {NO_WHEELS: NOT_MADE_FOR_THIS_PYTHON}
    cause = next((told for sign, told in causes.items() if re.search(sign, output)), UNKNOWN_CAUSE)
    return Failure(*cause, "", *output.strip().splitlines()[-4:])


def fault_in(environment: Path) -> str:
    try:
        return run_showing_progress([python_in(environment), "-P", "-c", HEALTH_CHECK])
    except OSError as error:
        return str(error)


def install(environment: Path, needed: Sequence[str]) -> None:
    say(
        "Setting Rulespec up. This takes a few minutes, once.",
        "Preparando o Rulespec. Leva alguns minutos, só desta vez.",
    )
    shutil.rmtree(environment, ignore_errors=True)
    pip = [python_in(environment), "-m", "pip", "install", "--only-binary=:all:", "--no-input"]
    pip.append("--disable-pip-version-check")
    if output := run_showing_progress([sys.executable, "-m", "venv", str(environment)]):
        raise explained(output)
    output = run_showing_progress([*pip, *needed])
    if re.search(NO_WHEELS, output) and not any(re.search(sign, output) for sign in CAUSES):
        output = run_showing_progress([*pip, *(n for n in needed if not n.startswith(OPTIONAL))])
    if output := output or fault_in(environment):
        raise explained(output)
    (environment / "ready").touch()


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """A second double-click waits for the first. SQLite's lock works on every system, and dies with us."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def prepared_python() -> str:
    """An install that was cut short, or that no longer works, is made again."""
    needed = requirements()
    environment = environment_for(needed)
    try:
        with alone_in(environment.parent):
            if not (environment / "ready").exists() or fault_in(environment):
                install(environment, needed)
        (FOLDER / "workspace").mkdir(exist_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise explained(str(error)) from None
    return python_in(environment)


def main(arguments: Sequence[str]) -> int:
    try:
        python = prepared_python()
        if not arguments or arguments[0].startswith("-"):
            arguments = ["editor", *arguments]
        command, *options = arguments
        rulespec = [
            python,
            "-P",
            "-m",
            "rulespec",
            command,
            "--workspace",
            str(FOLDER / "workspace"),
        ]
        return subprocess.call([*rulespec, *options], env=variables())
    except Failure as failure:
        say("", *failure.args)
        return 1
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    sys.exit(main(sys.argv[1:]))
