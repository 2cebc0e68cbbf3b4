import config from "../../deno.json" with { type: "json" };

/** The version of this build of helix. */
export const VERSION: string = config.version;
