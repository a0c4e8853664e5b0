function __popmove_complete
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set -l current (commandline --current-token --cut-at-cursor)
    # This fails if nothing fits, which leaves the files on offer.
    $words[1] __complete ":$current" $words[2..] 2>/dev/null | string match -r '.+'
end
complete -c popmove -f -n '__popmove_complete >/dev/null' -a '(__popmove_complete)'
