// What a reader is told of each link and sentence. It runs in the browser too.
import type { DocumentKind } from '../types/check.ts'
import type { Claim } from '../types/claim.ts'
import { type Grade, gradeOf, isProblem, isValid, SEVERITIES } from '../types/finding.ts'
import type { Source } from '../types/report.ts'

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

/** A sentence shows its gravest problem, its own or a link's. One that was not judged shows why, where a link tells. */
export function gradeSentence({ support }: Claim, links: readonly Grade[]): Grade {
  const own = gradeOf(support)
  const candidates =
    support === 'unchecked' ? links.filter((link) => !isValid(link)) : [own, ...links.filter(isProblem)]
  const { finding, severity } = gravestOf(candidates) ?? own
  return { finding, severity }
}
