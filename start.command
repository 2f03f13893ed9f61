#!/bin/sh
# Double-click on macOS: finds Python, and lets start.py do the rest.
stop() {
  printf '%s\n' "$@"
  read -r _key
  exit 1
}

script="$(dirname "$0")/start.py"
[ -f "$script" ] || stop "Unpack the whole ZIP file first." "Extraia primeiro todo o arquivo ZIP."
for python in python3.13 python3.12 python3.11 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" "$script" "$@" || stop ""
    exit
  fi
done
stop "Rulespec needs Python 3.11 or later. Install 3.13 from python.org, and open this file again." \
  "O Rulespec precisa do Python 3.11 ou mais novo. Instale o 3.13 em python.org e abra este arquivo de novo."
