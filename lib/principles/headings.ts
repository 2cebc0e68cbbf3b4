// What a heading says about its section.
import { headingKeys } from "../documents/sections.ts";
import type { Section } from "./outline.ts";

const oneOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`);

const PRINCIPLES_WORD =
  "principles|tenets|principes|principios|princípios|principi|[^-]*prinzipien|grundsätze|принципы";

const LIST = oneOf(
  `(?:[^-]+-){0,4}(?:${PRINCIPLES_WORD})`,
  `(?:(?:the|core|guiding|design)-)?(?:${PRINCIPLES_WORD})-(?:and|for|of|we|that|de|du|fond[^-]+|fund[^-]+|b[aá]sicos|rectores|directeurs)(?:-.*)?`,
  ".{0,8}(?:原則|原则|원칙)",
  "(?:(?:our|core|guiding|project|team|design|engineering)-)+(?:values|beliefs)",
);

const RESOLUTIONS = oneOf(
  "(?:(?:known|common|principle|resolving|resolved|handling)-)*tensions?(?:-(?:and-)?(?:their-)?(?:resolutions?|trade-?offs))?(?:-(?:strategies|rules|guide|log))?",
  "(?:resolving-)?(?:tensions|conflicts)-(?:between|among)-(?:the-)?principles",
  "conflict-resolution|resolving-(?:principle-)?conflicts|principle-conflicts",
  "when-(?:two-|the-|these-)?principles-(?:conflict|collide|disagree|clash|compete|pull-apart)",
  "r[eé]solu[^-]+-d[^-]+-(?:tension[e]?s|tens[oõ]es)",
);

const ASIDE = oneOf(
  "purpose|preamble|introduction|overview|background|context|scope|status|about|mission|vision|(?:table-of-)?contents",
  "governance|enforcement|compliance|exceptions?(?:-(?:log|process))?|amendments?(?:-(?:process|procedure))?|ratification",
  "sources|references|see-also|further-reading|related(?:-.*)?|appendix(?:-.*)?|glossary|notes?|licen[cs]e|faq",
  "open-questions|size-guidance|non-goals|non-principles|examples?|rationale|why|application|usage|conclusion|next-steps",
  "change-?log|(?:(?:change|revision|version|amendment)-)?history|(?:[^-]+-)?checklist|tl-dr|quick-reference",
  "(?:(?:executive|principles?)-)?summary(?:-of-.*)?|.*at-a-glance|review-(?:cadence|process|schedule)",
  "(?:how-to|how-we)-(?:use|apply|read|change|amend)(?:-.*)?|.*th(?:is-(?:document|file|list)|ese-principles).*",
  "(?:applying|using|changing|amending|updating|evolving|reviewing|enforcing)-(?:(?:the|our|a)-)?(?:these|them|principles?).*",
  "(?:anti|retired|removed|rejected|deprecated|former|candidate|proposed|why|about|not|(?:.*-)?(?:to|from|with|against))(?:-the|-our)?-principles",
  "what-(?:these|this)-(?:are|is)-not",
  "contributing|acknowledge?ments|credits|inspirations?|(?:additional-)?resources|when-in-doubt|decision-framework",
  // Purpose, preamble, introduction, governance and references, in the languages of the words for principles.
  "prop[oó]sito|objet|scopo|zweck|pr[eéä]{1,2}a?[aâá]?mb(?:ulo|ule|olo|el)|introdu(?:cci[oó]n|[cç][aã]o|zione)|einleitung",
  "gobernanza|governan[cç]a|gouvernance|r[eé]f[eé]r[eê]nc(?:ia|e)s|riferimenti|quellen|цель|введение|управление|ссылки",
  "目的|前言|序言|前文|概述|概要|治理|ガバナンス|参考资料|목적|개요|거버넌스",
);

function matches({ entry }: Section, pattern: RegExp): boolean {
  return headingKeys(entry.title.slice(0, 200)).some((key) => pattern.test(key));
}

/** Whether a section records how tensions are resolved. */
export function holdsResolutions(section: Section): boolean {
  return !section.entry.worded && matches(section, RESOLUTIONS);
}

/** Whether a section is about the principles rather than one of them, such as Purpose or Governance. */
export function isAside(section: Section): boolean {
  return matches(section, ASIDE) || holdsResolutions(section);
}

/** Whether a section's heading announces a list of principles. */
export function announcesPrinciples(section: Section): boolean {
  return matches(section, LIST) && !isAside(section);
}
