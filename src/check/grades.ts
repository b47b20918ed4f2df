// What a reader is told of each link and sentence. It runs in the browser too.
import type { DocumentKind } from '../types/check.ts'
import { type Claim, isToCheck, type Sentence } from '../types/claim.ts'
import { type Grade, gradeOf, isProblem, isValid, SEVERITIES } from '../types/finding.ts'
import type { Source } from '../types/report.ts'

const MAX_NEARBY_LINKS = 3

export function gradeLink({ status, reasonCode, unread }: Source, kind: DocumentKind): Grade {
  if (status === 'live' && unread) return gradeOf('unread')
  if (reasonCode === 'not-from-search') return gradeOf('not-from-search')
  // A reply may well link to a server on the person's own machine.
  if (status === 'refused' && kind === 'reply') return { finding: status, severity: 'unchecked' }
  return gradeOf(status)
}

function gravestOf(grades: readonly Grade[]): Grade | undefined {
  const rankOf = ({ severity }: Grade): number => SEVERITIES.indexOf(severity)
  return grades.reduce<Grade | undefined>(
    (worst, each) => (worst && rankOf(worst) >= rankOf(each) ? worst : each),
    undefined,
  )
}

export function gradeClaim(claim: Claim): Grade {
  return gradeOf(isToCheck(claim) ? 'to-check' : claim.support)
}

/**
 * A sentence shows its gravest problem, its own or that of a link which it carries. One that was not judged shows why,
 * where a link tells.
 */
export function gradeSentence(sentence: Sentence, links: readonly Grade[]): Grade {
  const own = gradeClaim(sentence)
  const carried = sentence.cited === 'itself' ? links : []
  const candidates =
    sentence.support === 'unchecked' ? carried.filter((link) => !isValid(link)) : [own, ...carried.filter(isProblem)]
  const { finding, severity } = gravestOf(candidates) ?? own
  return { finding, severity }
}

/** The links to show with a sentence, `quoted` first. Of a long list of sources that it rests on, a few will do. */
export function shownLinks<Link>({ cited }: Sentence, links: readonly Link[], quoted: Link | undefined): Link[] {
  const all = [...new Set(quoted ? [quoted, ...links] : links)]
  if (cited === 'itself') return all
  return all.slice(0, quoted && all.length > MAX_NEARBY_LINKS ? 1 : MAX_NEARBY_LINKS)
}
