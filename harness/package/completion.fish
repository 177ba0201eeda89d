# Commands and options come from the program's own help.
complete -c assay -f -n __fish_use_subcommand -a "(assay --help | awk '/^  assay / { print \$2 }')"
complete -c assay -n 'not __fish_use_subcommand; and string match -q -- "-*" (commandline -ct)' \
    -a "(assay (commandline -opc)[2] --help 2>/dev/null | awk '/^  --/ { print \$1 }')"
