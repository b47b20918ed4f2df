import type { Settings } from '../../search/types.ts'
import type { Fetched } from '../../types/fetched.ts'
import type { Session } from '../host/types.ts'

/** What is kept of a turn while it runs. */
export interface Turn {
  /** What its searches and readings fetched, by page key. The store of pages decides how long their text stays. */
  readonly held: Map<string, Fetched>
  /** Of its latest search through this plugin. */
  settings?: Settings
  /** Set once the agent has been sent back, which happens once at most: the sentences that had a problem. */
  rejected?: readonly string[]
}

/** Only turns that used the web, or whose reply is checked, have an entry. */
export const turns = new WeakMap<Session, Turn>()

/** The conversation's running turn, which is kept from now until it ends. */
export function turnOf(session: Session): Turn {
  const turn = turns.get(session) ?? { held: new Map() }
  turns.set(session, turn)
  return turn
}
