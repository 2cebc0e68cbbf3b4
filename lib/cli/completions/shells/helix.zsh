#compdef helix
# helix completions for zsh. In ~/.zshrc, after compinit: eval "$(helix completions zsh)"

# Sets offers to the words for a place on the command line. Fails when there is no such place.
_helix_lookup() {
  offers=()
  case $1 in
    # TABLE
    *) return 1 ;;
  esac
}

_helix() {
  local command=helix count=0 option='' word
  local -a offers
  for word in "${(@)words[2,CURRENT-1]}"; do
    if [[ -n $option ]]; then option=''
    elif [[ $word == -* ]]; then _helix_lookup "$command|$word" && option=$word
    elif ((count == 0)) && _helix_lookup "$command $word|options"; then command="$command $word"
    else count=$((count + 1))
    fi
  done
  if [[ -z $option ]] && compset -P 1 '--*='; then option=${IPREFIX%=}; fi
  if [[ -n $option ]]; then _helix_lookup "$command|$option"
  elif [[ $PREFIX == -* ]]; then _helix_lookup "$command|options"
  else _helix_lookup "$command|$count" || _helix_lookup "$command|rest"
  fi
  _describe helix offers || _files
}

# Saved as _helix on $fpath, this file is the completion function itself.
if [[ $funcstack[1] == _helix ]]; then _helix "$@"; else compdef _helix helix; fi
