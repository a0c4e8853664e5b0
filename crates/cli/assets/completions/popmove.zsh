_popmove() {
  local -a found
  found=(${(f)"$("$words[1]" __complete ":$PREFIX" "${(@)words[2,CURRENT-1]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _popmove popmove
