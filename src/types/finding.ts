import type { Support } from './claim.ts'
import type { Status } from './status.ts'

/** What a reader is told of a link or a sentence: a status, a support, or one of a few cases that these do not show. */
export type Finding =
  | Status
  | Support
  | ('unread' | 'not-from-search' | 'no-link' | 'no-entry' | 'uncited')
  | ('to-check' | 'no-source' | 'accepted')

/**
 * From the mildest to the gravest. Views choose their colours and signs by this alone.
 * - `good`: it was compared, and is right.
 * - `plain`: a real page, with nothing to compare.
 * - `unchecked`, `unclear`, `unread`: nothing speaks for or against it.
 * - `warning`: a problem that a person should look at.
 * - `error`: a problem that is certain enough to send an agent back.
 */
export const SEVERITIES = ['good', 'plain', 'unchecked', 'unclear', 'unread', 'warning', 'error'] as const
export type Severity = (typeof SEVERITIES)[number]

/** Tallies list findings in this order. */
export const SEVERITY_OF: Readonly<Record<Finding, Severity>> = {
  'verified': 'good',
  'supported': 'good',
  'live': 'plain',
  'unclear': 'unclear',
  'to-check': 'unclear',
  'uncited': 'unchecked',
  'accepted': 'unchecked',
  'no-source': 'unchecked',
  'unchecked': 'unchecked',
  'unread': 'unread',
  'blocked': 'unread',
  'unreachable': 'unread',
  'no-link': 'unread',
  'no-entry': 'unread',
  'not-from-search': 'warning',
  'unsupported': 'warning',
  'conflict': 'error',
  'mismatch': 'error',
  'dead': 'error',
  'refused': 'error',
}

export interface Grade {
  readonly finding: Finding
  readonly severity: Severity
}

/** One entry of a tally, such as "3 verified". */
export interface Count extends Grade {
  readonly count: number
}

export function gradeOf(finding: Finding): Grade {
  return { finding, severity: SEVERITY_OF[finding] }
}

export function isProblem({ severity }: Grade): boolean {
  return severity === 'warning' || severity === 'error'
}

/** A page was read, and nothing speaks against it. */
export function isValid({ severity }: Grade): boolean {
  return severity === 'good' || severity === 'plain'
}
