// The runs of `/search-check` since dsh started, so that the page can follow one and stop it.
import type { Row } from '../bundle.ts'

export interface CheckRun {
  /** Is aborted when the person presses Stop. */
  readonly stopper: AbortController
  textSoFar: () => string
}

/** A run that has ended stays: the page may ask before its outcome arrives, and would take it for a lost one. */
const runsByHost = new WeakMap<object, Map<string | undefined, CheckRun>>()

export function startCheckRun({ host }: Row, commandId: string | undefined): CheckRun {
  const run = { stopper: new AbortController(), textSoFar: () => '' }
  runsByHost.set(host, (runsByHost.get(host) ?? new Map()).set(commandId, run))
  return run
}

export function checkRunOf({ host }: Row, commandId: string): CheckRun | undefined {
  return runsByHost.get(host)?.get(commandId)
}
