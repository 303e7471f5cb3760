#!/bin/sh
# Serves GGBoard and opens it in the browser, for as long as this window is open. It lies beside the program.
# A file manager may start it with no window, and then nothing could stop the server.
if [ ! -t 1 ] && [ -z "$GGBOARD_IN_WINDOW" ]; then
  export GGBOARD_IN_WINDOW=1
  for terminal in x-terminal-emulator konsole gnome-terminal xterm; do
    if command -v "$terminal" > /dev/null; then exec "$terminal" -e "$0"; fi
  done
fi
"$(dirname "$0")/ggboard" serve --open || { echo "Press Enter to close."; read -r _; }
