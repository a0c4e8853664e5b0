Register-ArgumentCompleter -Native -CommandName popmove -ScriptBlock {
    param($current, $line, $cursor)
    $earlier = @($line.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    # If nothing fits, PowerShell offers files.
    & $line.GetCommandName() __complete ":$current" @earlier
}
