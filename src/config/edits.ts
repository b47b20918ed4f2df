// What the settings page stores about engines: the setting `edits`. It is a stored format.
import { type Fields, isBlank, isRecord } from './values.ts'

const VERSION = 2

/** An entry of the YAML's `engines`, as it was at the last save. */
export interface Seen {
  readonly ref: string
  /** A digest of its address and model, which tells apart two entries with one id. */
  readonly mark: string
}

/** Engines are named by their `ref`. Every member is a list, because dsh merges objects and could never drop a name. */
export interface Edits {
  /** The page's engines, each whole. A copy of a YAML engine names it in `replaces`. */
  readonly added: readonly Fields[]
  /** Single fields that version 1 stored. They wait here where no whole copy can be stored. */
  readonly changed: readonly Fields[]
  /** Switched off: these receive no query. */
  readonly removed: readonly string[]
  /** Put to use on the page. They follow the engines that the YAML puts to use. */
  readonly appended: readonly string[]
  /** Sorts the engines in use, and does not choose them. Those that it leaves out go last. */
  readonly order: readonly string[]
  /** Empty in version 1. */
  readonly seen: readonly Seen[]
}

export const NO_EDITS: Edits = { added: [], changed: [], removed: [], appended: [], order: [], seen: [] }

const isText = (item: unknown): item is string => typeof item === 'string'
const isSeen = (item: unknown): item is Seen => isRecord(item) && isText(item.ref) && isText(item.mark)

/** Gives nothing for a later version's format or a damaged one: to guess could bring a removed engine back. */
export function readEdits(stored: unknown): Edits | undefined {
  if (isBlank(stored)) return NO_EDITS
  if (!isRecord(stored) || ![1, VERSION].includes(Number(stored.version ?? 1))) return undefined
  const listOf = <T>(name: keyof Edits, isItem: (item: unknown) => item is T): T[] | undefined => {
    const list = stored[name] ?? []
    return Array.isArray(list) && list.every(isItem) ? list : undefined
  }
  const edits = {
    added: listOf('added', isRecord),
    changed: listOf('changed', isRecord),
    removed: listOf('removed', isText),
    appended: listOf('appended', isText),
    order: listOf('order', isText),
    seen: listOf('seen', isSeen),
  }
  return Object.values(edits).every(Boolean) ? (edits as Edits) : undefined
}

export function storedEdits(edits: Edits): Fields {
  return { version: VERSION, ...edits }
}
