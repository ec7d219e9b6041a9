#!/bin/sh
# Put Sea Desktop in this user's applications menu, or take it out with --remove. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/sea-desktop.desktop
icon=$data/icons/hicolor/scalable/apps/sea-desktop.svg

case ${1:-} in
"")
    mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
    cp "$here/sea-desktop.svg" "$icon"
    # An entry's command is unescaped twice: as a string, then as a quoted argument.
    program=$(printf '%s' "$here/sea-desktop" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/sea-desktop.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
    echo "Sea Desktop is in your applications menu."
    ;;
--remove)
    rm -f "$entry" "$icon"
    echo "Sea Desktop is out of your applications menu. Your campaigns are untouched."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
