import type { Result } from "../../scenarios/result.ts";

/** What a pass at each tier is worth. */
export const MEANING: Record<Result["tier"], string> = {
  static: "The static tier tests the graders, and says nothing about a runtime.",
  scripted: "The scripted tier tests install, delivery and tools, and says nothing about a model's judgment.",
  live: "",
  manual: "The manual tier grades what was handed in; helix did not see it being made.",
};
