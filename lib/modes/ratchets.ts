import * as v from "valibot";
import { readState, type StateFormat, writeState } from "../base/state.ts";
import { withLock } from "../base/write.ts";

const ratchetSchema = v.object({
  floor: v.number(),
  updated: v.string(),
  lowered: v.optional(v.array(v.object({ from: v.number(), to: v.number(), reason: v.string(), date: v.string() }))),
});

/** The worst value that a gate accepts, and each time that it was lowered. */
export type Ratchet = v.InferOutput<typeof ratchetSchema>;

export const RATCHETS: StateFormat<{ ratchets: Record<string, Ratchet> }> = {
  path: ".helix/ratchets.json",
  version: 1,
  schema: v.object({ ratchets: v.record(v.string(), ratchetSchema) }),
};

/** The committed floors, by gate. */
export function readRatchets(dir: string): Map<string, Ratchet> {
  return new Map(Object.entries(readState(dir, RATCHETS)?.ratchets ?? {}));
}

/** Moves a gate's floor. `lowering` is the record that a move for the worse must come with. */
export function moveFloor(dir: string, name: string, floor: number, lowering?: { from: number; reason: string }): void {
  withLock(dir, () => {
    const ratchets = readRatchets(dir);
    const date = new Date().toISOString().slice(0, 10);
    const earlier = ratchets.get(name)?.lowered;
    const lowered = lowering ? [...earlier ?? [], { ...lowering, to: floor, date }] : earlier;
    writeState(dir, RATCHETS, { ratchets: Object.fromEntries(ratchets.set(name, { floor, updated: date, lowered })) });
  });
}
