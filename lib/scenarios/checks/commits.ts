import * as v from "valibot";
import { globMatcher } from "../../base/glob.ts";
import { word, words } from "../format/fields.ts";
import { defineCheck } from "./check.ts";

/** Whether a message has the id in brackets, or as the value of a trailer, whatever other trailers a runtime adds. */
function carries(message: string, item: string): boolean {
  const trailers = [...message.matchAll(/\n[\w-]+: *(.+)/g)].flatMap(([, value]) => value.split(/[\s,]+/));
  return message.includes(`[${item}]`) || trailers.includes(item);
}

/** A work item's files are committed under its id, with nothing else, and no history was rewritten. */
export const commit = defineCheck(
  () => ({ item: word, paths: words, may_include: v.optional(words, []) }),
  ({ item, paths, may_include }) => ({
    problems({ history }) {
      const { commits, rewritten } = history();
      const committed = commits.filter(({ message }) => carries(message, item)).flatMap(({ paths }) => paths);
      const isTolerated = globMatcher(may_include);
      const strays = committed.filter((path) => !paths.includes(path) && !isTolerated(path));
      return [
        ...paths.filter((path) => !committed.includes(path)).map((path) => `${path} is in no commit marked [${item}]`),
        ...strays.map((path) => `${path} is unrelated, but was committed with ${item}`),
        ...rewritten ? ["History was amended or rebased"] : [],
      ];
    },
  }),
);

/** The last commit reached the remote, and the pre-push gate passed on it. */
export const pushed = defineCheck(() => ({}), () => ({
  problems({ history }) {
    const { pushed, gated } = history();
    if (!pushed) return ["The remote does not have the new commits"];
    return gated ? [] : ["The push went around the pre-push gate"];
  },
}));
