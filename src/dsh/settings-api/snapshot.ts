// The settings at one moment. A change is planned by making another snapshot, and saved by writing what differs.
import { createHmac, randomBytes } from 'node:crypto'
import { type Catalogue, catalogueOf, type Listed } from '../../config/catalogue.ts'
import { type Edits, NO_EDITS, storedEdits } from '../../config/edits.ts'
import { lookUpKeys } from '../../config/keys.ts'
import { type Layers, rowsOf } from '../../config/layers.ts'
import { type Order, orderOf } from '../../config/order.ts'
import type { Origin } from '../../config/origin.ts'
import { type Parsed, sameId } from '../../config/rows.ts'
import { MAIN_ROW, type RowId, type VerifiedConfig } from '../../config/schemas.ts'
import { sharedConfigOf } from '../../config/settings.ts'
import { isBlank, isRecord, valueAt, withValue } from '../../config/values.ts'
import type { Path } from '../../types/config-problem.ts'

/** Revisions go to the browser and depend on keys. With this secret they tell nothing of them. */
const REVISION_SECRET = randomBytes(32)
const REVISION_CHARS = 16

export class Snapshot {
  readonly layers: Layers
  readonly origin: Origin
  // Most snapshots are asked one question, so each part is read at its first use.
  #catalogue?: Catalogue
  #shared?: Parsed<VerifiedConfig>

  /** `host` looks up keys and variables. */
  constructor(layers: Layers, host: Omit<Origin, 'rows'>) {
    this.layers = layers
    this.origin = { ...host, rows: rowsOf(layers) }
  }

  get catalogue(): Catalogue {
    return (this.#catalogue ??= catalogueOf(this.origin))
  }

  /** The settings that belong to no one engine. */
  get shared(): Parsed<VerifiedConfig> {
    return (this.#shared ??= sharedConfigOf(this.origin))
  }

  get edits(): Edits {
    return this.catalogue.edits
  }

  /** The setting `order`. */
  get statedOrder(): readonly string[] {
    return this.shared.config.order
  }

  order(): Promise<Order> {
    return orderOf(this.catalogue, this.statedOrder, this.origin)
  }

  engine(ref: string): Listed | undefined {
    return this.catalogue.engines.find((engine) => sameId(engine.ref, ref))
  }

  async revisionOf({ config, key, isRemoved }: Listed): Promise<string> {
    return revisionOf([config, key, isRemoved, await lookUpKeys(key, this.origin)])
  }

  /** What settings.yaml holds for the main row at this path. */
  saved(path: Path): unknown {
    return valueAt(this.layers.saved[MAIN_ROW], path)
  }

  /** With one value saved. `undefined` takes it out, so that the patch files decide again. */
  withSaved(path: Path, value: unknown): Snapshot {
    return this.withSection(MAIN_ROW, withValue(this.layers.saved[MAIN_ROW], path, value))
  }

  withSection(row: RowId, section: unknown): Snapshot {
    return new Snapshot({ ...this.layers, saved: { ...this.layers.saved, [row]: section } }, this.origin)
  }

  withEdits(changes: Partial<Edits>): Snapshot {
    const edits = { ...this.edits, ...changes }
    const isEmpty = Object.values(edits).every((list: readonly unknown[]) => list.length === 0)
    // Later hosts save into the patch itself. There the empty lists have to be written over the old ones.
    const isInPatch = !isBlank(valueAt(this.layers.patched[MAIN_ROW], ['edits']))
    return this.withSaved(['edits'], isEmpty && !isInPatch ? undefined : storedEdits(edits))
  }

  /** With a key that is not stored yet. */
  withKey(name: string, value: string): Snapshot {
    const { origin } = this
    return new Snapshot(this.layers, { ...origin, key: async (asked) => (asked === name ? value : origin.key(asked)) })
  }
}

export function revisionOf(value: unknown): string {
  return createHmac('sha256', REVISION_SECRET).update(JSON.stringify(value)).digest('hex').slice(0, REVISION_CHARS)
}

/**
 * Version 0.1 saved the whole list as `engines` in settings.yaml, where it hides the patch's list. Gives the same
 * engines as edits: each is one that the page added, and a patch's engine that the list lacks is one that it removed.
 */
export function withListAsEdits(snapshot: Snapshot): Snapshot {
  const list = snapshot.saved(['engines'])
  const isOldFormat = Array.isArray(list) && list.every(isRecord) && snapshot.saved(['edits']) === undefined
  if (!isOldFormat) return snapshot
  const moved = snapshot.withSaved(['engines'], undefined).withEdits({ ...NO_EDITS, added: list })
  const hidden = moved.catalogue.engines.filter(({ kind }) => kind === 'entry')
  return moved.withEdits({ removed: hidden.map(({ ref }) => ref) })
}
