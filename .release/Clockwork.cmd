@echo off
rem Double-click to open Clockwork's page in your browser.
if not exist "%~dp0clockwork-tui.exe" (
  echo Clockwork is still inside its zip file. Right-click the zip file, choose "Extract All", and start it from there.
  pause
  exit /b 2
)
rem Unlike cd, pushd can enter a folder on a network drive.
pushd "%~dp0"
"%~dp0clockwork-tui.exe" gui
if errorlevel 1 pause
popd
