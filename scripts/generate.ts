// Rewrites the files, and the parts of pages, that come from the same data as the code.
import { writeWithin } from "../lib/base/write.ts";
import { generatedFiles } from "./generated/files.ts";
import { ROOT, script } from "./shell.ts";

await script(async () => {
  for (const [path, text] of await generatedFiles()) writeWithin(ROOT, path, text);
});
