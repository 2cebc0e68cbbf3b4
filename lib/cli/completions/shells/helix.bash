# helix completions for bash. In ~/.bashrc: eval "$(helix completions bash)"

# Sets offers to the words for a place on the command line. Fails when there is no such place.
_helix_lookup() {
  offers=()
  case $1 in
    # TABLE
    *) return 1 ;;
  esac
}

_helix() {
  local command=helix count=0 option='' current=${COMP_WORDS[COMP_CWORD]} word offers
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    # bash splits --option=value into three words.
    if [[ $word == = ]]; then continue
    elif [[ $option ]]; then option=''
    elif [[ $word == -* ]]; then _helix_lookup "$command|$word" && option=$word
    elif ((count == 0)) && _helix_lookup "$command $word|options"; then command="$command $word"
    else count=$((count + 1))
    fi
  done
  if [[ $option ]]; then _helix_lookup "$command|$option"
  elif [[ $current == -* ]]; then _helix_lookup "$command|options"
  else _helix_lookup "$command|$count" || _helix_lookup "$command|rest"
  fi
  COMPREPLY=()
  for word in "${offers[@]}"; do
    if [[ $word == "${current#=}"* ]]; then COMPREPLY+=("$word"); fi
  done
}

complete -o default -F _helix helix
