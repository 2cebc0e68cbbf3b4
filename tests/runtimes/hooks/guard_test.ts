import { deepStrictEqual, match, strictEqual } from "node:assert";
import { join } from "node:path";
import * as fc from "fast-check";
import { readCall } from "../../../lib/runtimes/hooks/call.ts";
import { denial } from "../../../lib/runtimes/hooks/guard.ts";
import { link, OWN, PRINCIPLES as P, repository } from "../../cli/installed.ts";
import { folder } from "../../support.ts";

const dir = link(repository({ [P]: OWN, "docs/helix/01-frame/prd.md": "", "src/principles.md": "" }), "alias.md", P);
const HOME = folder();

function ask(tool_name, tool_input, { env = {}, cwd = dir, ...event } = {}) {
  return denial(readCall(JSON.stringify({ tool_name, tool_input, ...event }), "claude-project", cwd, { HOME, ...env }));
}
const shell = (command, options) => ask("Bash", { command }, options);

/** The commands whose verdict is not the expected one. */
async function misjudged(commands, isDenied) {
  const verdicts = await Promise.all(commands.map((command) => shell(command)));
  return commands.filter((_, at) => Boolean(verdicts[at]) !== isDenied);
}

Deno.test("a shell command that plainly changes the principles is denied", async () => {
  const commands = [
    `echo x > ${P}`,
    `echo x>>./${P}`,
    `cat <<'EOF' > "${P}"\nIt's new\nEOF`,
    `printf x | sudo tee -a ${P} >/dev/null`,
    `sed -i.bak s/a/b/ ${P}`,
    `perl -pi -e s/a/b/ ${P}`,
    "cd docs/helix && echo x > 01-frame/../01-frame/principles.md",
    `F=${P}; echo x > "$F"`,
    `bash -lc 'true && echo x > ${P}'`,
    `echo $(rm ${P})`,
    "echo x > alias.md",
    "cp src/principles.md docs/helix/01-frame/",
    `mv ${P} old.md`,
    "rm -rf docs",
    "rm docs/helix/*/*.md",
    `git checkout HEAD~1 -- ${P}`,
    `git restore -S -W ${P}`,
    `dd if=/dev/null of=${P}`,
    `python3 -c "open('${P}', 'w').write('x')"`,
    `node -e 'require("fs").writeFileSync("${P}", "")'`,
    `apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: ${P}\n*** End Patch\nEOF`,
  ];
  deepStrictEqual(await misjudged(commands, true), []);
});

Deno.test("reading the principles, naming them, or writing elsewhere is allowed", async () => {
  const commands = [
    `cat ${P} > copy.md 2>&1`,
    `grep -i steps ${P} | tee found.txt`,
    `sed -n 1,5p ${P}`,
    `cp ${P} /tmp/`,
    `git add ${P} && git commit -m "rm ${P} > ${P}"`,
    `git diff -- ${P}`,
    `git restore -S ${P}`,
    `ln -s ${P}`,
    "cd; rm -r docs",
    `cat > notes.md <<EOF\necho x > ${P}\nEOF`,
    `true # echo x > ${P}`,
    `echo x > ${P}.bak`,
    "echo x > src/principles.md",
    "(cd docs/helix/01-frame && ls); echo x > principles.md",
    "rm docs/helix/01-frame/prd.md",
    `python3 -c "print(open('${P}').read())"`,
  ];
  deepStrictEqual(await misjudged(commands, false), []);
});

Deno.test("each runtime's editing tools are denied, from any folder, and name the way to go", async () => {
  const patch = (header) => `*** Begin Patch\n*** Add File: a.md\n+a\n${header}\n*** End Patch\n`;
  const calls = [
    ["Write", { file_path: join(dir, P) }, { cwd: folder() }],
    ["MultiEdit", { file_path: join(dir, "alias.md") }],
    ["edit", { path: "../docs/helix/01-frame/principles.md" }, { cwd: join(dir, "src") }],
    ["create", JSON.stringify({ path: P })],
    ["apply_patch", { command: patch(`*** Update File: ${P}`) }],
    ["Edit", patch(`*** Update File: b.md\n*** Move to: ${P}`)],
    ["PowerShell", { command: `Set-Content -Path ${P} -Value x` }],
  ];
  for (const call of calls) match(await ask(...call), /helix frame/, call[0]);
  strictEqual(await ask("Read", { file_path: join(dir, P) }), "");
  strictEqual(await ask("Write", { file_path: join(dir, "a.md"), content: `*** Update File: ${P}` }), "");
});

Deno.test("the guarded files are those that the marker names, and outside a project there are none", async () => {
  const marker = "injection: none\nflows: [{id: a, root: a}, {id: b, root: b, principles: rules.md}]\n";
  const cwd = repository({ ".helix.yml": marker });
  const paths = ["a/01-frame/principles.md", "rules.md", "b/01-frame/principles.md"];
  const verdicts = await Promise.all(paths.map((path) => ask("Write", { path }, { cwd })));
  deepStrictEqual(verdicts.map(Boolean), [true, true, false]);
  strictEqual(await ask("Write", { path: P }, { cwd: repository() }), "");
});

Deno.test("a mistake in the marker leaves the default file guarded", async () => {
  match(await ask("Write", { path: P }, { cwd: repository({ ".helix.yml": "injection: some\n" }) }), /helix frame/);
});

Deno.test("helix frame is denied by the mode that this conversation last loaded", async () => {
  const add = "helix -C . frame add A B";
  const [one, other] = [{ session_id: "../one" }, { session_id: "other" }];
  await shell("helix prompt evolve 'a request'", one);
  match(await shell(add, one), /in evolve mode/);
  deepStrictEqual([await shell(add, other), await shell("helix frame --help", one)], ["", ""]);
  match(await shell(`helix prompt build && ${add}`, other), /in build mode/);
  await shell("helix prompt frame", one);
  strictEqual(await shell(add, one), "");
  match(await shell(add, { ...one, env: { HELIX_RUN: "design" } }), /This run is in design mode/);
});

Deno.test("no command line makes the guard throw", async () => {
  const pieces = [..."'\"`\\$(){}[]<>|&;#*~= \n\0", "cd", "rm", "cp", "git", "-C", "for", "sh", "-c", "<<", "helix", P];
  const lines = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(lines, async (line) => typeof await shell(line) === "string");
  await fc.assert(property, { seed: 20270104, numRuns: 1000 });
});
