@echo off
rem Double-click on Windows: finds Python, and lets start.py do the rest.
if not exist "%~dp0start.py" goto packed
set PYTHON=py -3.13
%PYTHON% -c "import tomllib" >nul 2>&1
if "%errorlevel%"=="0" goto found
set PYTHON=py -3
%PYTHON% -c "import tomllib" >nul 2>&1
if "%errorlevel%"=="0" goto found
set PYTHON=python
%PYTHON% -c "import tomllib" >nul 2>&1
if "%errorlevel%"=="0" goto found
echo Rulespec needs Python 3.11 or later. Install 3.13 from python.org, and open this file again.
echo O Rulespec precisa do Python 3.11 ou mais novo. Instale o 3.13 em python.org e abra este arquivo de novo.
goto failed

:packed
echo Unpack the whole ZIP file first, and open this file in the unpacked folder.
echo Extraia primeiro todo o arquivo ZIP, e abra este arquivo na nova pasta.
goto failed

:found
%PYTHON% "%~dp0start.py" %*
if "%errorlevel%"=="0" exit /b 0

:failed
pause
exit /b 1
