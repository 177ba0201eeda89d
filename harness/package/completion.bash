# shellcheck shell=bash
# Commands and options come from the program's own help. Anything else completes as a file.
_assay() {
    local words=
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | awk '/^  assay / { print $2 }')
    elif [[ $2 == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  --/ { print $1 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}

complete -o default -F _assay assay
