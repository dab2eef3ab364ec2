@echo off
rem Double-click to open this workspace's page in your browser.
setlocal
rem The program may be in the folder that holds the workspace.
set "PATH=%PATH%;%~dp0.."
clockwork-tui --workspace "%~dp0." gui
if errorlevel 1 pause
