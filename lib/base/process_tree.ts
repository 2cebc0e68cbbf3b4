import { findProgram, SYSTEM_PATH } from "./programs.ts";

const WINDOWS = Deno.build.os === "windows";

/** Starts a program as the leader of a new process group, which its children join and stay in after it has gone. */
export function spawnGroup(program: string, args: string[], options: Deno.CommandOptions): Deno.ChildProcess {
  // The Deno of the offline build, which is for Linux, has no `detached`.
  const setsid = Deno.build.os === "linux" ? findProgram("setsid", SYSTEM_PATH) : undefined;
  const command = setsid
    ? new Deno.Command(setsid, { ...options, args: [program, ...args] })
    : new Deno.Command(program, { ...options, args, detached: !WINDOWS });
  return command.spawn();
}

function systemOutput(name: string, args: string[]): string {
  const program = findProgram(name, SYSTEM_PATH);
  if (!program) return "";
  return new TextDecoder().decode(new Deno.Command(program, { args, stderr: "null" }).outputSync().stdout);
}

/** A leader's group and every group that its descendants have started, as agents do for each shell command. */
export function groupsUnder(leader: number): number[] {
  const rows = systemOutput("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="]).trim().split("\n");
  const table = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([leader]);
  for (const member of family) {
    for (const [pid, parent, group] of table) if (parent === member || group === member) family.add(pid);
  }
  return [...family];
}

/** Signals the process groups that these processes lead. Those that lead none, or have gone, are passed over. */
export function signalGroups(leaders: readonly number[], signal: "SIGTERM" | "SIGKILL"): void {
  for (const leader of leaders) {
    try {
      if (WINDOWS) systemOutput("taskkill", ["/pid", String(leader), "/t", "/f"]);
      else Deno.kill(-leader, signal);
    } catch { /* No such group. */ }
  }
}
