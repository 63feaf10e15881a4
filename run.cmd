@echo off
rem As ./run, for Windows: "run ARGS" runs liars-dice ARGS, and first makes .venv if need be.
setlocal
set "root=%~dp0."
set "python=%~dp0.venv\Scripts\python.exe"

"%python%" -c "import pip" >nul 2>&1
if errorlevel 1 call :make_venv
if errorlevel 1 exit /b 2

rem The stamp is named for pyproject.toml and the folder's place, since a change in either calls for a new install.
set "stamp=import sys, zlib, pathlib as p; r = p.Path(sys.argv[1]).resolve(); s = r / '.venv' / ('installed-' + str(zlib.crc32(bytes(r) + (r / 'pyproject.toml').read_bytes())))"
"%python%" -c "%stamp%; sys.exit(not s.exists())" "%root%"
if errorlevel 1 call :install
if errorlevel 1 exit /b 2

"%python%" -P -m companion.cli %*
exit /b %errorlevel%

:make_venv
set "check=import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))"
set "found=py"
py -c "%check%" >nul 2>&1
if errorlevel 1 set "found=python"
%found% -c "%check%" >nul 2>&1
if errorlevel 1 (
    echo run: Python 3.11 or later is needed, and none was found. It is at https://www.python.org 1>&2
    exit /b 2
)
%found% -m venv --clear "%root%\.venv"
exit /b %errorlevel%

:install
echo Installing into .venv (once, about a minute)... 1>&2
"%python%" -m pip install --quiet --disable-pip-version-check --editable "%root%"
if errorlevel 1 (
    echo run: pip could not install the project; its message is above 1>&2
    exit /b 2
)
"%python%" -c "%stamp%; s.touch()" "%root%"
exit /b %errorlevel%
