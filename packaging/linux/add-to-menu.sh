#!/bin/sh
# Put Sea Desktop in this user's applications menu and let it open .seadesk files, or undo that with --remove.
# Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/sea-desktop.desktop
icon=$data/icons/hicolor/scalable/apps/sea-desktop.svg
type=$data/mime/packages/sea-desktop.xml

refresh() {
    if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
        update-desktop-database "$data/applications"
    fi
    if ! command -v update-mime-database >/dev/null; then
        echo "This system lacks shared-mime-info, so it cannot open .seadesk files by double-click." >&2
    elif [ -d "$data/mime/packages" ]; then
        update-mime-database "$data/mime" >/dev/null
    fi
}

case ${1:-} in
"")
    mkdir -p "$(dirname "$entry")" "$(dirname "$icon")" "$(dirname "$type")"
    cp "$here/sea-desktop.xml" "$type"
    cp "$here/sea-desktop.svg" "$icon"
    # An entry's command is unescaped twice: as a string, then as a quoted argument.
    program=$(printf '%s' "$here/sea-desktop" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/sea-desktop.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
    refresh
    echo "Sea Desktop is in your applications menu."
    ;;
--remove)
    rm -f "$entry" "$icon" "$type"
    refresh
    echo "Sea Desktop is out of your applications menu. Your campaigns are untouched."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
