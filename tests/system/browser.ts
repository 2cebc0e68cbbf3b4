// Opens the page that `helix report` wrote in the system's Chromium.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { findProgram } from "../../lib/base/programs.ts";
import { helix } from "../support.ts";

/** Writes a project's report and runs `work` on it, offline. Any error, dialog or request fails the test. */
export async function withReport(dir, work, { args = [] } = {}) {
  const { code, stderr } = await helix(dir, ["report", ...args]);
  assert.equal(code, 0, stderr);
  const url = pathToFileURL(join(dir, "helix-report.html")).href;
  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  try {
    const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 } });
    const trouble = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => trouble.push(error.stack));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("dialog", (dialog) => (trouble.push(dialog.message()), dialog.dismiss()));
    page.on("request", (request) => request.url() === url || trouble.push(request.url()));
    await page.goto(url);
    try {
      await work(page);
    } finally {
      assert.deepEqual(trouble, []);
    }
  } finally {
    await browser.close();
  }
}

/** Goes to a view by its address, and waits until it is drawn. */
export function visit(page, address) {
  return page.evaluate((address) => {
    location.hash = address;
    return new Promise((drawn) => addEventListener("hashchange", () => drawn(), { once: true }));
  }, address);
}

export function heading(page, name) {
  return page.locator("main").getByRole("heading", { level: 2, name, exact: true }).waitFor();
}

/** The names in the graph's boxes that match a selector. */
export async function boxes(page, selector = "") {
  return (await page.locator(`.box${selector} bdi`).allTextContents()).sort();
}

/** What axe finds wrong with the view: contrast, names, roles and the like. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`)
  );
}

/** What makes the graph hard to read: small type, a name cut short, or boxes that overlap. */
export function illegible(page) {
  return page.locator(".box").evaluateAll((boxes) => {
    const places = boxes.map((box) => box.getBoundingClientRect());
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.flatMap((box, index) => {
      const name = box.querySelector("bdi");
      return Object.entries({
        small: parseFloat(getComputedStyle(name).fontSize) * name.currentCSSZoom < 11,
        cut: name.scrollWidth > name.clientWidth,
        overlapping: places.some((other) => meet(places[index], other)),
      }).flatMap(([fault, found]) => found ? [`${name.textContent} is ${fault}`] : []);
    });
  });
}
