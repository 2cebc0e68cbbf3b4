import { items, type Json } from "../../runtimes/headless/driver.ts";
import type { Reply } from "./script.ts";

/** One of the streaming APIs that runtimes speak. */
export interface Protocol {
  /** How its URL's path ends. */
  path: string;
  /** The names of the tools that a request offers. */
  tools(body: Json): string[];
  /** A reply as server-sent events. */
  stream(reply: Reply): string;
}

/** Every reply claims the same made-up usage. */
const [INPUT_TOKENS, OUTPUT_TOKENS] = [100, 10];

function namedEvents(events: { type: string; [key: string]: unknown }[]): string {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

function toolNames(tools: Json): string[] {
  return items(tools).flatMap((tool) => tool.tools ? toolNames(tool.tools) : tool.name ?? tool.function?.name ?? []);
}

const messages: Protocol = {
  path: "/messages",
  tools: (body) => toolNames(body.tools),
  stream({ id, model, text, call }) {
    const blocks: { start: object; delta: object }[] = [];
    if (text || !call) blocks.push({ start: { type: "text", text: "" }, delta: { type: "text_delta", text } });
    if (call) {
      blocks.push({
        start: { type: "tool_use", id: `toolu_${id}`, name: call.name, input: {} },
        delta: { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
      });
    }
    const usage = { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS };
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
    return namedEvents([
      { type: "message_start", message },
      ...blocks.flatMap(({ start, delta }, index) => [
        { type: "content_block_start", index, content_block: start },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ]);
  },
};

const responses: Protocol = {
  path: "/responses",
  // In code mode, Codex declares its tools in an input item.
  tools: (body) => [body, ...items(body.input)].flatMap(({ tools }) => toolNames(tools)),
  stream({ id, model, text, call }) {
    const output: object[] = [];
    if (text || !call) {
      output.push({ type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text }] });
    }
    if (call) {
      const { name, input } = call;
      const form = typeof input === "string"
        ? { type: "custom_tool_call", input }
        : { type: "function_call", arguments: JSON.stringify(input) };
      output.push({ ...form, id: `item_${id}`, call_id: `call_${id}`, name });
    }
    const total_tokens = INPUT_TOKENS + OUTPUT_TOKENS;
    const usage = { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS, total_tokens };
    return namedEvents([
      { type: "response.created", response: { id } },
      ...output.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
      { type: "response.completed", response: { id, status: "completed", model, output, usage } },
    ]);
  },
};

const chatCompletions: Protocol = {
  path: "/chat/completions",
  tools: (body) => toolNames(body.tools),
  stream({ id, model, text, call }) {
    const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const tool_calls = called && [{ index: 0, id: `call_${id}`, type: "function", function: called }];
    const total_tokens = INPUT_TOKENS + OUTPUT_TOKENS;
    const usage = { prompt_tokens: INPUT_TOKENS, completion_tokens: OUTPUT_TOKENS, total_tokens };
    const chunks = [
      { choices: [{ index: 0, delta: { role: "assistant", content: text, tool_calls }, finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }], usage },
    ].map((chunk) => JSON.stringify({ id, object: "chat.completion.chunk", created: 0, model, ...chunk }));
    return [...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`).join("");
  },
};

/** Anthropic's Messages, and OpenAI's Responses and Chat Completions. */
export const PROTOCOLS: readonly Protocol[] = [messages, responses, chatCompletions];
