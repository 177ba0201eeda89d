#compdef assay
# Commands and options come from the program's own help.

local -a offered
if (( CURRENT == 2 )); then
    offered=(${(f)"$($words[1] --help | awk '/^  assay / { print $2 }')"})
    compadd -a offered
elif [[ $PREFIX == -* ]]; then
    offered=(${(f)"$($words[1] $words[2] --help 2>/dev/null | awk '/^  --/ { print $1 }')"})
    compadd -a offered
else
    _files
fi
