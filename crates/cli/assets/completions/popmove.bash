_popmove() {
  # Ids hold no spaces. If none fits, `-o default` offers files.
  COMPREPLY=($("$1" __complete ":$2" "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null))
}
complete -o default -F _popmove popmove
