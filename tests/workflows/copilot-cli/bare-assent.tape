# Replays SCN-15 on copilot-cli, from the transcript that this saves in DIR/copilot-cli/. Run vhs there.
#   helix scenarios run --tier live --runtime copilot-cli --only bare-assent --out DIR
Output "bare-assent.gif"
Set Shell bash
Set FontSize 14
Set Width 1100
Set Height 640
Set Framerate 10

Hide
Type `replay() { while IFS= read -r line; do printf '%s\n' "$line"; sleep 0.1; done <"$1"; echo "End of replay."; }; clear`
Enter
Show
Type "replay ./bare-assent.txt"
Enter
Wait+Screen@120s /End of replay\.\s+>/
Sleep 3s
