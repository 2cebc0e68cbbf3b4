# helix completions for fish: helix completions fish > ~/.config/fish/completions/helix.fish

# Prints the words for a place on the command line. Fails when there is no such place.
function __helix_lookup
    switch $argv[1]
        # TABLE
        case '*'
            return 1
    end
    return 0
end

function __helix_complete
    set -l command helix
    set -l count 0
    set -l option ''
    set -l prefix ''
    set -l current (commandline -ct)
    for word in (commandline -opc)[2..]
        if test -n "$option"
            set option ''
        else if string match -q -- '-*' $word
            __helix_lookup "$command|$word" >/dev/null; and set option $word
        else if test $count = 0; and __helix_lookup "$command $word|options" >/dev/null
            set command "$command $word"
        else
            set count (math $count + 1)
        end
    end
    if test -z "$option"; and string match -qr -- '^(?<option>--[^=]+)=' "$current"
        set prefix "$option="
    end
    set -l offers
    if test -n "$option"
        set offers (__helix_lookup "$command|$option")
    else if string match -q -- '-*' "$current"
        set offers (__helix_lookup "$command|options")
    else
        set offers (__helix_lookup "$command|$count"; or __helix_lookup "$command|rest")
    end
    string replace -- : \t $prefix$offers
    set -l typed (string escape --style=regex -- "$current")
    string match -qr -- "^$typed" $prefix$offers; or __fish_complete_path "$current"
end

complete -c helix -e
complete -c helix -f -a '(__helix_complete)'
