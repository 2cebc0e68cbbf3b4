/** The modes in which `helix frame` may write. Input goes on to frame within one turn. */
export const FRAMING_MODES = ["frame", "input"];
