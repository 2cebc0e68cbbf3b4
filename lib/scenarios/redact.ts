import type { Driver } from "../runtimes/headless/driver.ts";
import { liveCredentials } from "./sandbox.ts";

/** Anything shorter is no real key, and hiding it would damage ordinary words. */
const SHORTEST_KEY = 8;

/** Plain data without the values that a live run of this runtime is given, which an agent can print. */
export function withoutKeys<T>(data: T, driver: Driver): T {
  // A proxy's address may hold a password.
  const proxies = ["HTTPS_PROXY", "HTTP_PROXY"].map((name) => [name, Deno.env.get(name) ?? ""]);
  const keys = [...Object.entries(liveCredentials(driver).env), ...proxies]
    .map(([name, value]) => [name, value.trim()])
    .filter(([, value]) => value.length >= SHORTEST_KEY);
  const hide = (text: string): string =>
    keys.reduce((rest, [name, value]) => rest.replaceAll(value, `<${name}>`), text);
  return JSON.parse(JSON.stringify(data, (_, value) => typeof value === "string" ? hide(value) : value));
}
