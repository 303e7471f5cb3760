@echo off
rem Serves GGBoard and opens it in the browser, for as long as this window is open. It lies beside the program.
"%~dp0ggboard.exe" serve --open || pause
