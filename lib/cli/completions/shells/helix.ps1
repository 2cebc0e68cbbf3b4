# helix completions for PowerShell. In $PROFILE: helix completions powershell | Out-String | Invoke-Expression

Register-ArgumentCompleter -Native -CommandName helix, helix.exe -ScriptBlock {
    param($current, $ast, $cursor)
    # The words for each place on the command line. Unlike @{}, this table tells -C from -c.
    $table = [hashtable]::new()
    # TABLE

    $command = 'helix'; $count = 0; $option = ''; $prefix = ''
    $typed = $ast.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor }
    foreach ($element in $typed) {
        $word = $element.Extent.Text
        if ($option) { $option = '' }
        elseif ($word.StartsWith('-')) { if ($table.ContainsKey("$command|$word")) { $option = $word } }
        elseif ($count -eq 0 -and $table.ContainsKey("$command $word|options")) { $command = "$command $word" }
        else { $count++ }
    }
    if (-not $option -and $current -match '^(--[^=]+)=') { $prefix, $option = $Matches[0], $Matches[1] }
    $place = if ($option) { $option }
        elseif ($current.StartsWith('-')) { 'options' }
        elseif ($table.ContainsKey("$command|$count")) { $count }
        else { 'rest' }
    foreach ($offer in $table["$command|$place"]) {
        $word, $description = $offer -split ':', 2
        if (-not "$prefix$word".StartsWith($current)) { continue }
        if (-not $description) { $description = $word }
        [System.Management.Automation.CompletionResult]::new("$prefix$word", $word, 'ParameterValue', $description)
    }
}
