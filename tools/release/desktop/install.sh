#!/bin/sh
# Puts the game in ~/.local/bin and in the desktop's menu, for this user alone.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/lianliankan
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/lianliankan.desktop
icon=$share/icons/hicolor/256x256/apps/lianliankan.png

install -D -m 755 lianliankan "$program"
install -D -m 644 lianliankan.png "$icon"
mkdir -p "$share/applications"
# The whole path, as a desktop's PATH often lacks ~/.local/bin.
{
  grep -v '^Exec=' lianliankan.desktop
  printf 'Exec="%s"\n' "$(printf %s "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')"
} >"$entry"
printf '%s\n' "$program" "$entry" "$icon"
