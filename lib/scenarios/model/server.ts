import { describeError } from "../../base/errors.ts";
import type { Json } from "../../runtimes/headless/driver.ts";
import { PROTOCOLS } from "./protocols.ts";
import type { Call, ModelStep } from "./script.ts";
import { callsFor, type Offer } from "./tools.ts";

/** A request as the model got it. */
export interface RecordedRequest {
  path: string;
  body: Json;
  /** Every string in the body, one after another: what to search for text that should have reached the model. */
  text: string;
  /** The names of the tools on offer. */
  tools: string[];
}

/** A stand-in for a model on loopback. It proves plumbing, and says nothing about a real model's judgment. */
export interface ScriptedModel {
  /** `http://127.0.0.1:PORT` */
  url: string;
  /** The requests so far, apart from those that offer no tools, such as a runtime's request for a title. */
  requests: RecordedRequest[];
  /**
   * Sets the script for the next message, in place of what is left of the last. Past its end, replies are empty,
   * which Copilot reports as a failure.
   */
  play(steps: readonly ModelStep[]): void;
  close(): Promise<void>;
}

function strings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(strings) : [];
}

function refuse(status: number, message: string): Response {
  const type = status === 401 ? "authentication_error" : "invalid_request_error";
  return Response.json({ type: "error", error: { type, message } }, { status });
}

/** Takes the steps of one reply from the front of a script. A step that needs several calls leaves the rest there. */
function advance(script: ModelStep[], offer: Offer, dir: string): { text: string; call?: Call } {
  const texts: string[] = [];
  for (let step = script[0]; step && step.kind !== "error"; step = script[0]) {
    script.shift();
    if (step.kind === "say") {
      texts.push(step.text);
      continue;
    }
    const [call, ...later] = callsFor(step, offer, dir);
    script.unshift(...later.map((call) => ({ ...call, kind: "tool" as const })));
    return { text: texts.join("\n\n"), call };
  }
  return { text: texts.join("\n\n") };
}

/** Starts a scripted model on a free loopback port, for one runtime at a time that works in the folder `dir`. */
export async function startScriptedModel(dir: string): Promise<ScriptedModel> {
  const requests: RecordedRequest[] = [];
  let script: ModelStep[] = [];

  async function answer(request: Request): Promise<Response> {
    const { pathname: path } = new URL(request.url);
    const protocol = PROTOCOLS.find((protocol) => path.endsWith(protocol.path));
    if (!protocol || request.method !== "POST") return refuse(404, "The scripted model has no such endpoint");
    const body = await request.json();
    const recorded = { path, body, text: strings(body).join("\n"), tools: protocol.tools(body) };
    if (recorded.tools.length) requests.push(recorded);
    if (script[0]?.kind === "error") return refuse(script[0].status, script[0].message);
    const reply = advance(recorded.tools.length ? script : [], recorded, dir);
    const events = protocol.stream({ id: crypto.randomUUID().slice(0, 8), model: body.model, ...reply });
    return new Response(events, { headers: { "content-type": "text/event-stream" } });
  }

  const stop = new AbortController();
  let server: Deno.HttpServer;
  const port = await new Promise<number>((listening) => {
    server = Deno.serve({
      hostname: "127.0.0.1",
      port: 0,
      signal: stop.signal,
      onListen: ({ port }) => listening(port),
      onError: (error) => refuse(400, describeError(error)),
    }, answer);
  });
  return {
    url: `http://127.0.0.1:${port}`,
    requests,
    play: (steps) => void (script = [...steps]),
    close() {
      stop.abort();
      return server.finished;
    },
  };
}
