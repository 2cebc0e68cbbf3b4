# Replays SCN-09 on claude-code, from the transcript that this saves in DIR/claude-code/. Run vhs there.
#   helix scenarios run --tier live --runtime claude-code --only ambiguous --out DIR
Output "ambiguous.gif"
Set Shell bash
Set FontSize 14
Set Width 1100
Set Height 640
Set Framerate 10

Hide
Type `replay() { while IFS= read -r line; do printf '%s\n' "$line"; sleep 0.1; done <"$1"; echo "End of replay."; }; clear`
Enter
Show
Type "replay ./ambiguous.txt"
Enter
Wait+Screen@120s /End of replay\.\s+>/
Sleep 3s
