@echo off
rem Double-click on Windows: sets Rulespec up, and opens the editor.
cd /d "%~dp0"
if exist .venv\Scripts\python.exe goto install
for %%P in ("py -3" python) do (
  %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && %%~P -m venv .venv && goto install
)
echo Rulespec needs Python 3.11 or later. Install it from python.org, and open this file again.
echo O Rulespec precisa do Python 3.11 ou mais novo. Instale-o em python.org e abra este arquivo de novo.
goto failed

:install
fc /b pyproject.toml .venv\started >nul 2>&1 && goto run
echo Setting Rulespec up. This takes a few minutes, once. / Preparando o Rulespec. Leva alguns minutos.
.venv\Scripts\python -m pip install --quiet --editable . && copy /y pyproject.toml .venv\started >nul && goto run
echo That failed. Check the internet connection, and open this file again.
echo Falhou. Verifique a internet e abra este arquivo de novo.
goto failed

:run
if not exist workspace mkdir workspace
.venv\Scripts\python -m rulespec editor --workspace workspace %* && exit /b

:failed
pause
exit /b 1
