#!/bin/sh
# Double-click on macOS: sets Rulespec up, and opens the editor.
cd "$(dirname "$0")" || exit 1

stop() {
  printf '\n%s\n%s\n\n' "$1" "$2"
  read -r _key
  exit 1
}

if [ ! -x .venv/bin/python ]; then
  for python in python3.13 python3.12 python3.11 python3 ""; do
    [ -n "$python" ] || stop "Rulespec needs Python 3.11 or later. Install it from python.org, and open this file again." \
      "O Rulespec precisa do Python 3.11 ou mais novo. Instale-o em python.org e abra este arquivo de novo."
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  "$python" -m venv .venv
fi
if ! cmp -s pyproject.toml .venv/started; then
  echo "Setting Rulespec up. This takes a few minutes, once. / Preparando o Rulespec. Leva alguns minutos, só desta vez."
  .venv/bin/python -m pip install --quiet --editable . ||
    stop "That failed. Check the internet connection, and open this file again." \
      "Não deu certo. Verifique a conexão com a internet e abra este arquivo de novo."
  cp pyproject.toml .venv/started
fi
mkdir -p workspace
exec .venv/bin/python -m rulespec editor --workspace workspace "$@"
