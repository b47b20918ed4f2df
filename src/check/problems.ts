// What is a problem, what is only unconfirmed, and what follows from that for a whole run.
import { mapPaced } from '../async/pace.ts'
import { pageKey } from '../text/urls.ts'
import type { Check, CitedPage, FailedSentence, LinkVerdict, Problem, SentenceVerdict } from '../types/check.ts'
import { type Claim, isToCheck, type Sentence } from '../types/claim.ts'
import { gradeOf, isProblem, isValid } from '../types/finding.ts'
import type { Source } from '../types/report.ts'
import { gradeClaim } from './grades.ts'

/** Each page once, however often it is linked. A page with two verdicts, or two false titles, is listed for each. */
export async function citedPagesOf(links: readonly LinkVerdict[]): Promise<CitedPage[]> {
  const pages = new Map<string, { first: LinkVerdict; links: Source[]; claims: Map<string, Claim> }>()
  await mapPaced(links, (link) => {
    const { citedUrl, citedTitle, claims = [] } = link.source
    const key = `${link.finding} ${pageKey(citedUrl)} ${link.finding === 'mismatch' ? citedTitle : ''}`
    const page = pages.get(key) ?? { first: link, links: [] as Source[], claims: new Map() }
    page.links.push(link.source)
    for (const claim of claims) page.claims.set(`${claim.line}:${claim.text}`, claim)
    pages.set(key, page)
  })
  return Array.from(pages.values(), ({ first: { finding, severity, source }, links: sources, claims }) => ({
    kind: 'link',
    finding,
    severity,
    line: source.line,
    source,
    links: sources,
    claims: [...claims.values()],
  }))
}

function failedSentence({ claim, links }: SentenceVerdict): FailedSentence {
  const sources = links.map(({ source }) => source)
  return { kind: 'sentence', ...gradeClaim(claim), line: claim.line, claim, sources }
}

export async function problemsOf(
  links: readonly LinkVerdict[],
  sentences: readonly SentenceVerdict[],
): Promise<Problem[]> {
  const failed = sentences.filter(({ claim }) => isProblem(gradeOf(claim.support)))
  const problems = [...(await citedPagesOf(links.filter(isProblem))), ...(await mapPaced(failed, failedSentence))]
  return problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
}

export function toCheckOf(sentences: readonly SentenceVerdict[]): Promise<FailedSentence[]> {
  return mapPaced(
    sentences.filter(({ claim }) => isToCheck(claim)),
    failedSentence,
  )
}

export function unreadPagesOf(links: readonly LinkVerdict[]): Promise<CitedPage[]> {
  return citedPagesOf(links.filter((link) => !isValid(link) && !isProblem(link)))
}

/** The sentences that fail, conflicts first. */
export function failedSentencesOf({ problems }: Pick<Check, 'problems'>): FailedSentence[] {
  const failed = problems.filter((problem) => problem.kind === 'sentence')
  return failed.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
}

/** The other `unclear` sentences that have a passage to judge them by, each once. Low scores need a look most, and come first. */
export function unclearOf(sentences: readonly Sentence[]): Sentence[] {
  const unclear = sentences.filter((each) => each.support === 'unclear' && each.evidence && !isToCheck(each))
  const distinct = Array.from(Map.groupBy(unclear, ({ text }) => text).values(), ([first]) => first as Sentence)
  return distinct.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))
}

/** Only `confirmed` may look like success. */
type RunVerdict = 'problems' | 'nothing-checked' | 'partly-confirmed' | 'confirmed'

/** `missedInputs` says that a file could not be read, or was passed over. */
export function verdictOnRun(checks: readonly Check[], missedInputs: boolean = false): RunVerdict {
  if (checks.some(({ problems }) => problems.length > 0)) return 'problems'
  if (!checks.some(({ totals }) => totals.readAnyPage)) return 'nothing-checked'
  const hasGaps = ({ unread, totals, document }: Check): boolean =>
    document.warnings.some(({ code }) => code === 'pages-without-text') ||
    unread.length + totals.withoutLinks + totals.withoutEntries + totals.withoutSource + totals.pastLimit > 0 ||
    totals.accepted > 0 ||
    !totals.sentences.every(isValid)
  return missedInputs || checks.some(hasGaps) ? 'partly-confirmed' : 'confirmed'
}

/** Whether `verify` fails. A sentence fails it only under `--strict`, since its judge can be wrong. */
export function fails(checks: readonly Check[], strict: boolean): boolean {
  if (!strict) return checks.some(({ problems }) => problems.some(({ kind }) => kind === 'link'))
  const outcome = verdictOnRun(checks)
  const hasLinkless = checks.some(({ totals }) => totals.withoutLinks + totals.withoutEntries > 0)
  return hasLinkless || outcome === 'problems' || outcome === 'nothing-checked'
}
