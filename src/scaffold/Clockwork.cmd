@echo off
rem Double-click to open this workspace's page in your browser.
clockwork-tui --workspace "%~dp0." gui
if errorlevel 1 pause
