// To retake docs/report.png: deno task bundle && deno test -A --no-check tests/system/report_test.ts -- --update
import assert from "node:assert/strict";
import { join } from "node:path";
import { writeDocuments } from "../../scripts/benchmark/documents.ts";
import { commit, document, folder, helix, project, read, ROOT, tree, write } from "../support.ts";
import { boxes, heading, illegible, violations, visit, withReport } from "./browser.ts";
import { succeed } from "./support.ts";

const PRD = "docs/helix/01-frame/prd.md";
const TENSE = "# Principles\n\n1. **Move fast** — Ship quickly; speed matters most.\n" +
  "2. **Test thoroughly** — Never ship without complete tests and review.\n";

/** Reviews and commits a project, then changes one document. */
async function changed(dir, path, change) {
  await helix(dir, ["stamp", "--all"]);
  return write(commit(dir), { [path]: change(read(dir, path)) });
}

/** The bundled example, after a change of mind in its PRD. */
function example() {
  const dir = write(join(folder(), "recipe-app"), tree(join(ROOT, "fixtures/recipe-app/baseline")));
  return changed(dir, PRD, (text) => text.replaceAll("from one to five", "with thumbs up or down"));
}

function results(dir, ...results) {
  write(dir, { "results.json": JSON.stringify({ results }) });
  return ["--scenarios", "results.json"];
}

const listed = (page, title) =>
  page.locator(".card", { has: page.getByRole("heading", { name: title }) }).locator("bdi").allTextContents();
const focused = (page) => page.locator(":focus bdi").textContent();

Deno.test("the first screen shows what changed and what it made stale", async () => {
  await withReport(await example(), async (page) => {
    await heading(page, "helix.prd changed, which made 2 documents stale");
    assert.deepEqual(await boxes(page, ".source"), ["helix.prd"]);
    assert.deepEqual(await boxes(page, ".review"), ["ADR-001", "FEAT-recipe-share"]);
    assert.deepEqual(await boxes(page, ".waiting"), ["TD-recipe-store"]);
    assert.equal(await page.locator(".diff del mark").first().textContent(), "from one to five");
    assert.equal(await page.locator(".diff ins mark").first().textContent(), "with thumbs up or down");
    const { y, height } = await page.locator(".graph").boundingBox();
    assert.ok(y + height < page.viewportSize().height);
    const picture = await page.screenshot(
      Deno.args.includes("--update") ? { path: join(ROOT, "docs/report.png") } : {},
    );
    assert.ok(picture.length < 200_000, `${picture.length} bytes`);
  });
});

Deno.test("a click shows what is upstream and downstream, and Back returns", async () => {
  await withReport(await example(), async (page) => {
    await page.locator(".box", { hasText: "ADR-001" }).click();
    await heading(page, "ADR-001 Keep the data in SQLite");
    assert.deepEqual(await listed(page, "Upstream"), ["helix.prd", "helix.product-vision"]);
    assert.deepEqual(await listed(page, "Downstream"), ["TD-recipe-store"]);
    assert.match(await page.locator("main header").first().innerText(), /helix\.prd changed.*helix stamp ADR-001/);
    await page.goBack();
    await heading(page, "helix.prd changed, which made 2 documents stale");
  });
});

Deno.test("the keyboard alone crosses the graph, opens a document and searches", async () => {
  await withReport(await example(), async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    // The skip button, then the path, the diff, five controls and the graph.
    await press("Tab", "Enter", ...Array(8).fill("Tab"));
    assert.equal(await focused(page), "helix.prd");
    await press("ArrowRight", "ArrowUp");
    const upper = await focused(page);
    await press("ArrowDown");
    assert.deepEqual([upper, await focused(page)].sort(), ["ADR-001", "FEAT-recipe-share"]);
    await press("ArrowRight", "Enter");
    await heading(page, "TD-recipe-store Recipe storage");
    assert.equal(await focused(page), "TD-recipe-store");
    await press("Tab");
    assert.equal(await page.locator(".box:focus").count(), 0);
    await press("/");
    await page.keyboard.type("sqlite");
    await press("Enter");
    await heading(page, "ADR-001 Keep the data in SQLite");
  });
});

Deno.test("findings, tensions and scenarios are shown, and every view passes axe in light and dark", async () => {
  const dir = write(await example(), {
    "docs/helix/01-frame/principles.md": TENSE,
    "docs/helix/new.md": document("NEW", ["ADR-001"]),
    "docs/helix/broken.md": document("BROKEN", ["GONE"]),
  });
  const [run, failed] = [{ runtime: "codex-cli", tier: "scripted" }, {
    name: "edges",
    pass: false,
    problems: ["none"],
  }];
  const args = results(
    dir,
    { ...run, scenario: "derive", result: "pass", skip: null, checks: [] },
    { ...run, scenario: "evolve", result: "fail", skip: null, checks: [failed] },
    { ...run, scenario: "align", result: "skip", skip: "codex-cli:no-credentials", checks: [] },
  );
  await withReport(dir, async (page) => {
    await visit(page, "findings");
    await page.getByRole("searchbox", { name: "Filter" }).fill("unknown gone");
    assert.match(await page.locator(".rows li").innerText(), /GONE[^]*docs\/helix\/broken\.md:5/);
    await visit(page, "principles");
    assert.match(await page.locator(".rows li").innerText(), /^open\s+Move fast and Test thoroughly\s+\w/);
    await visit(page, "scenarios");
    await heading(page, "1 passed, 1 failed, 1 skipped");
    assert.match(await page.locator("main").innerText(), /a model's judgment[^]*edges: none[^]*no-credentials/);

    const background = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    const backgrounds = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      backgrounds.push(await background());
      for (const view of ["cause=1", "graph", "document=ADR-001", "findings", "principles", "scenarios"]) {
        await visit(page, view);
        assert.deepEqual(await violations(page), [], `${view}, ${colorScheme}`);
      }
    }
    assert.notEqual(backgrounds[0], backgrounds[1]);
    await page.getByRole("button", { name: "Switch between light and dark" }).click();
    assert.equal(await background(), backgrounds[0]);
  }, { args });
});

Deno.test("300 documents stay legible, on a desk and on a phone", async () => {
  const dir = folder();
  writeDocuments(dir, 300);
  await withReport(await changed(dir, PRD, (text) => `${text}More.\n`), async (page) => {
    await heading(page, "helix.prd changed, which made 150 documents stale");
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 800 });
      for (const [view, size] of [["graph", 300], ["document=TD-74", 5], ["cause=1", 151]]) {
        await visit(page, view);
        assert.equal((await boxes(page)).length, size, view);
        assert.deepEqual(await illegible(page), [], view);
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, view);
      }
    }
  });
});

Deno.test("cycles, long chains and dense graphs are drawn, and say so when cut short", async () => {
  const chain = (prefix, length, reach) =>
    Array.from({ length }, (_, n) => {
      const above = Array.from({ length: Math.min(n, reach) }, (_, step) => `${prefix}${n - step - 1}`);
      return [`${prefix}${n}.md`, document(`${prefix}${n}`, above)];
    });
  const loops = { "x.md": document("X", ["Y", "X"]), "y.md": document("Y", ["X"]) };
  const dir = project({ ...loops, ...Object.fromEntries([...chain("L", 500, 1), ...chain("D", 25, 25)]) });
  await withReport(dir, async (page) => {
    await visit(page, "graph");
    await page.getByText(/^Showing \d+ of 527 documents/).waitFor();
    await visit(page, "document=X");
    assert.deepEqual([await boxes(page), await page.locator(".sheet .line").count()], [["X", "Y"], 2]);
    // Of 300 dependencies, the 24 of the chain and the 23 others that touch D24 are drawn.
    await visit(page, "document=D24");
    assert.deepEqual([(await boxes(page)).length, await page.locator(".sheet .line").count()], [25, 47]);
    await page.getByText("Implied lines are left out.").waitFor();
  });
});

Deno.test("a project's text stays text in every view", async () => {
  const text = "</script><!-- script --><img src=x onerror=alert(1)> $& \"'&amp;";
  const dir = project({
    "<img src=x> #%.md": document(JSON.stringify(text), [], `# \`<img src=y>\`\n`),
    "b.md": document("__proto__", [JSON.stringify(text), JSON.stringify(`missing ${text}`)]),
    "c.md": document("constructor", [JSON.stringify(text), "__proto__"]),
    "01-frame/principles.md": `# Principles\n\n1. **Plain** — Show \`${text}\` as typed.\n`,
  });
  await helix(dir, ["stamp", "constructor"]);
  write(commit(dir), { "docs/helix/<img src=x> #%.md": document(JSON.stringify(text), [], `# Title\n\n${text}\n`) });
  const checks = [{ name: text, pass: false, problems: [text] }];
  const args = results(dir, { scenario: text, runtime: text, tier: text, result: "fail", skip: text, checks });
  await withReport(dir, async (page) => {
    assert.equal(await page.locator(".diff ins").last().textContent(), text);
    await page.locator(".box.source").click();
    await heading(page, `${text} Title`);
    assert.deepEqual(await boxes(page), [text, "__proto__", "constructor"]);
    for (const view of ["cause=1", "cause=2", "graph", "document=__proto__", "findings", "principles", "scenarios"]) {
      await visit(page, view);
      assert.ok((await page.locator("main").textContent()).includes(text), view);
      assert.deepEqual([await page.locator("img").count(), await page.locator("script").count()], [0, 2], view);
    }
  }, { args });
});

Deno.test("an empty project and an unknown address both lead somewhere", async () => {
  await withReport(project(), async (page) => {
    await visit(page, "document=nothing&cause=%");
    await page.getByText("There is nothing in docs/helix").waitFor();
  });
});

Deno.test("the source writes the same page as the build", async () => {
  const dir = await example();
  await helix(dir, ["report"]);
  await succeed([Deno.execPath(), "task", "helix", "-C", dir, "report", "--out", join(dir, "source.html")]);
  assert.ok(read(dir, "source.html") === read(dir, "helix-report.html"));
});
