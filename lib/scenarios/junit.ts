import { problemsOf, type Result } from "./result.ts";

/** Text for an XML attribute or element. Characters that XML cannot hold at all become U+FFFD. */
function escape(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[<>&"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tag(name: string, attributes: Record<string, string | number>, inner = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(String(value))}"`).join("");
  return inner ? `<${name}${written}>${inner}</${name}>` : `<${name}${written}/>`;
}

function totals(results: readonly Result[]): Record<string, number> {
  const having = (verdict: Result["result"]): number => results.filter(({ result }) => result === verdict).length;
  return { tests: results.length, failures: having("fail"), skipped: having("skip") };
}

function testCase(suite: string, result: Result): string {
  const problems = problemsOf(result);
  let inner = "";
  if (result.skip) inner = tag("skipped", { message: result.skip });
  if (result.result === "fail") inner = tag("failure", { message: problems[0] }, problems.map(escape).join("\n"));
  return tag("testcase", { classname: suite, name: result.scenario, time: result.seconds }, inner);
}

/** Results as JUnit XML, with one suite for each tier and runtime. */
export function junit(results: readonly Result[]): string {
  const suiteOf = ({ tier, runtime }: Result): string => `${tier}.${runtime}`;
  const suites = [...new Set(results.map(suiteOf))].map((name) => {
    const own = results.filter((result) => suiteOf(result) === name);
    const cases = own.map((result) => `\n    ${testCase(name, result)}`).join("");
    return `\n  ${tag("testsuite", { name, ...totals(own) }, `${cases}\n  `)}`;
  });
  const root = tag("testsuites", { name: "helix scenarios", ...totals(results) }, `${suites.join("")}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}
