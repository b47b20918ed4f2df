// All counting. It runs in the browser too.
import { type JudgeUsage, sumOfUsage } from '../types/chat.ts'
import type { Check, SentenceVerdict, Totals } from '../types/check.ts'
import { isToCheck } from '../types/claim.ts'
import {
  type Count,
  type Finding,
  type Grade,
  gradeOf,
  isProblem,
  isValid,
  SEVERITIES,
  SEVERITY_OF,
} from '../types/finding.ts'

const ORDER = Object.keys(SEVERITY_OF)

/** How often each finding occurs, the mildest first. An entry that is a count itself adds that many. */
export function tally(grades: readonly (Grade & { readonly count?: number })[]): Count[] {
  const counts = new Map<Finding, Count>()
  for (const { finding, severity, count = 1 } of grades) {
    counts.set(finding, { finding, severity, count: count + (counts.get(finding)?.count ?? 0) })
  }
  return [...counts.values()].sort((a, b) => ORDER.indexOf(a.finding) - ORDER.indexOf(b.finding))
}

/** In the order in which a reader should look: the problems, what is to check, and last what is confirmed. */
export function gravestFirst<T extends Grade>(grades: readonly T[]): T[] {
  const justBelowProblems = SEVERITIES.indexOf('warning') - 0.5
  const rankOf = ({ finding, severity }: Grade): number =>
    finding === 'to-check' ? justBelowProblems : SEVERITIES.indexOf(severity)
  return grades.toSorted((a, b) => rankOf(b) - rankOf(a))
}

/** A reply's findings in one short tally: its problems and unread pages, and what was found for its other sentences. */
export function replyCountsOf({ problems, unread, sentences, links }: Check): Count[] {
  const judged = sentences.filter((sentence) => !isProblem(sentence) && sentence.claim.support !== 'unchecked')
  // Where no sentence was judged, the links are all that there is to tell of.
  const others = judged.length > 0 ? judged : links.filter(isValid)
  return gravestFirst(tally([...problems, ...unread, ...others]))
}

export interface Coverage {
  readonly examined: number
  readonly total: number
}

/** How many of a text's sentences were compared with a page. `notListed` are those that have no verdict at all. */
export function coverageOf(sentences: readonly Count[], notListed: number): Coverage {
  const examined = sumOf(sentences.filter(({ finding }) => finding !== 'unchecked'))
  return { examined, total: sumOf(sentences) + notListed }
}

export function sumOf(counts: readonly Count[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0)
}

export function totalsOf(
  links: readonly Grade[],
  sentences: readonly SentenceVerdict[],
): Pick<Totals, 'links' | 'sentences' | 'toCheck' | 'readAnyPage'> {
  return {
    links: tally(links),
    sentences: tally(sentences.map(({ claim }) => gradeOf(claim.support))),
    toCheck: sentences.filter(({ claim }) => isToCheck(claim)).length,
    readAnyPage: links.some((link) => isValid(link) || link.finding === 'mismatch'),
  }
}

/** The totals of several documents together. */
export function grandTotals(checks: readonly Check[]): Totals {
  const all = checks.map(({ totals }) => totals)
  const sum = (name: Exclude<keyof Totals, 'links' | 'sentences' | 'readAnyPage'>): number =>
    all.reduce((total, totals) => total + totals[name], 0)
  return {
    links: tally(all.flatMap(({ links }) => links)),
    sentences: tally(all.flatMap(({ sentences }) => sentences)),
    toCheck: sum('toCheck'),
    readAnyPage: all.some(({ readAnyPage }) => readAnyPage),
    withoutLinks: sum('withoutLinks'),
    withoutEntries: sum('withoutEntries'),
    excluded: sum('excluded'),
    withoutSource: sum('withoutSource'),
    pastLimit: sum('pastLimit'),
    accepted: sum('accepted'),
  }
}

/** What the model judge used for several documents together. */
export function grandUsage(checks: readonly Check[]): JudgeUsage | undefined {
  return sumOfUsage(checks.map(({ judge }) => judge))
}
