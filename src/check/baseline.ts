// Findings that a person has accepted. One is known by its words, so it outlasts a move and lapses with an edit.
import { pageKey } from '../text/urls.ts'
import type { Check, LinkVerdict, Problem, SentenceVerdict } from '../types/check.ts'
import type { LinklessCitation } from '../types/citation.ts'
import { gradeOf, isProblem } from '../types/finding.ts'
import { gradeClaim } from './grades.ts'

/** One finding of one document. */
export interface BaselineEntry {
  readonly finding: string
  readonly url?: string
  /** The sentence, or else the citation as the document has it. */
  readonly text?: string
}

function keyOf({ finding, url = '', text = '' }: BaselineEntry): string {
  // Wrapping a paragraph anew changes its spaces, also in Chinese.
  return JSON.stringify([finding, pageKey(url), text.replace(/\s/g, '')])
}

/** A bad link has an entry for each sentence that cites it, so that a new sentence on it is a new finding. */
function entriesOfProblem(problem: Problem): BaselineEntry[] {
  const { finding } = problem
  if (problem.kind === 'sentence') return [{ finding, text: problem.claim.text }]
  const { citedUrl: url, citedTitle } = problem.source
  const texts = problem.claims.map(({ text }) => text)
  return (texts.length > 0 ? texts : [citedTitle]).map((text) => ({ finding, url, text }))
}

function entriesOfLinkless(finding: 'no-link' | 'no-entry', citations: readonly LinklessCitation[]): BaselineEntry[] {
  return citations.map(({ text }) => ({ finding, text }))
}

/** All of a check that could fail a run, and the sentences that are to check. Each stands once. */
export function baselineOf({ problems, toCheck, document }: Check): BaselineEntry[] {
  const entries = [
    ...[...problems, ...toCheck].flatMap(entriesOfProblem),
    ...entriesOfLinkless('no-link', document.withoutLinks),
    ...entriesOfLinkless('no-entry', document.withoutEntries),
  ]
  return [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()]
}

/** The links and sentences with their accepted findings graded `accepted`. Their status and support stay. */
function regraded(check: Check, accepted: readonly Problem[]): Pick<Check, 'links' | 'sentences'> {
  const subjects = new Set(accepted.flatMap<object>((each) => (each.kind === 'link' ? each.links : each.claim)))
  const regradeLink = (link: LinkVerdict): LinkVerdict =>
    subjects.has(link.source) ? { ...link, ...gradeOf('accepted'), source: { ...link.source, accepted: true } } : link

  function regradeSentence(sentence: SentenceVerdict): SentenceVerdict {
    const isAccepted = subjects.has(sentence.claim)
    const links = sentence.links.map(regradeLink)
    if (!isAccepted && !links.some(({ source }) => source.accepted)) return sentence
    const own = isAccepted ? gradeOf('accepted') : gradeClaim(sentence.claim)
    const carried = sentence.claim.cited === 'itself' ? links : []
    const grade =
      [own, ...carried].find(isProblem) ?? (isAccepted || isProblem(sentence) ? gradeOf('accepted') : sentence)
    const claim = isAccepted ? { ...sentence.claim, accepted: true } : sentence.claim
    return { ...sentence, finding: grade.finding, severity: grade.severity, claim, links }
  }

  return { links: check.links.map(regradeLink), sentences: check.sentences.map(regradeSentence) }
}

/** A check in which the findings of the baseline are no problems, and are kept apart. */
export function withBaseline(check: Check, baseline: readonly BaselineEntry[]): Check {
  const keys = new Set(baseline.map(keyOf))
  const isAccepted = (problem: Problem): boolean => entriesOfProblem(problem).every((entry) => keys.has(keyOf(entry)))
  const isOpen = (problem: Problem): boolean => !isAccepted(problem)
  const accepted = [...check.problems, ...check.toCheck].filter(isAccepted)
  const problems = check.problems.filter(isOpen)
  const toCheck = check.toCheck.filter(isOpen)
  const { document } = check
  const withoutLinks = document.withoutLinks.filter(({ text }) => !keys.has(keyOf({ finding: 'no-link', text })))
  const withoutEntries = document.withoutEntries.filter(({ text }) => !keys.has(keyOf({ finding: 'no-entry', text })))
  const linkless = document.withoutLinks.length + document.withoutEntries.length
  const settled = [
    !problems.some(({ kind }) => kind === 'sentence') && 'claims-unsupported',
    withoutLinks.length === 0 && 'citations-without-links',
    withoutEntries.length === 0 && 'markers-without-entries',
  ]
  return {
    ...check,
    ...regraded(check, accepted),
    document: { ...document, withoutLinks, withoutEntries },
    problems,
    toCheck,
    accepted,
    totals: {
      ...check.totals,
      toCheck: toCheck.length,
      withoutLinks: withoutLinks.length,
      withoutEntries: withoutEntries.length,
      accepted: accepted.length + linkless - withoutLinks.length - withoutEntries.length,
    },
    warnings: check.warnings.filter(({ code }) => !settled.includes(code)),
  }
}
