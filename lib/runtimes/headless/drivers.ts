import { unknownName } from "../../base/suggest.ts";
import { claudeCode } from "./claude_code.ts";
import { codexCli } from "./codex_cli.ts";
import { copilotCli } from "./copilot_cli.ts";
import { ddx } from "./ddx.ts";
import type { Driver } from "./driver.ts";

/** Every runtime that helix can launch. */
export const DRIVERS: readonly Driver[] = [claudeCode, codexCli, copilotCli, ddx];

/** The driver with this runtime id or program name. Throws with the nearest otherwise. */
export function findDriver(name: string): Driver {
  const driver = DRIVERS.find(({ id, program }) => [id, program].includes(name.toLowerCase()));
  if (!driver) throw unknownName("runtime to launch", name, DRIVERS.map(({ id }) => id));
  return driver;
}
