/** What can be said of a cited source, in the order in which sources are listed. */
export const STATUSES = [
  'verified',
  'live',
  'unchecked',
  'blocked',
  'unreachable',
  'mismatch',
  'dead',
  'refused',
] as const
export type Status = (typeof STATUSES)[number]

/** A source with this status is taken out of the list, and unlinked in the answer. */
export function isDropped(status: Status): boolean {
  return status === 'dead' || status === 'refused'
}

/** A real page was seen, and nothing speaks against it. */
export function holds(status: Status): boolean {
  return status === 'verified' || status === 'live'
}

/** A real page was seen, whether or not it is the one that was meant. */
export function isRead(status: Status): boolean {
  return holds(status) || status === 'mismatch'
}
