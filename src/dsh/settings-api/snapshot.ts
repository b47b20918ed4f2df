// The settings at one moment. A change is planned by making another snapshot, and saved by writing what differs.
import { type Catalogue, catalogueOf, type Listed } from '../../config/catalogue.ts'
import { type Edits, storedEdits } from '../../config/edits.ts'
import { type Layers, rowsOf } from '../../config/layers.ts'
import { findRef } from '../../config/listed.ts'
import { seenNow } from '../../config/lost-changes.ts'
import { type Order, orderOf } from '../../config/order.ts'
import type { Origin } from '../../config/origin.ts'
import type { Parsed } from '../../config/rows.ts'
import { MAIN_ROW, type RowId, type VerifiedConfig } from '../../config/schemas.ts'
import { sharedConfigOf } from '../../config/settings.ts'
import { type Fields, isBlank, valueAt, withValue } from '../../config/values.ts'
import type { Path } from '../../types/config-problem.ts'

export class Snapshot {
  readonly layers: Layers
  readonly origin: Origin
  // Most snapshots are asked one question, so each part is read at its first use.
  #catalogue?: Catalogue
  #shared?: Parsed<VerifiedConfig>

  /** `host` looks up keys and variables. */
  constructor(layers: Layers, host: Omit<Origin, 'rows'>) {
    this.layers = layers
    this.origin = { ...host, layers, rows: rowsOf(layers) }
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
    return findRef(this.catalogue.engines, ref)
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

  /** The engines of older formats move into `edits` too. */
  withEdits(changes: Partial<Edits>): Snapshot {
    const { written, layers } = this.catalogue
    const edits = { ...this.edits, ...changes }
    const isEmpty = Object.values({ ...edits, seen: [] }).every((list: readonly unknown[]) => list.length === 0)
    // Later hosts save into the patch itself. There the empty lists have to be written over the old ones.
    const isInPatch = !isBlank(valueAt(layers.patched[MAIN_ROW], ['edits']))
    const stored = isEmpty && !isInPatch ? undefined : storedEdits({ ...edits, seen: seenNow(edits, written) })
    return new Snapshot(layers, this.origin).withSaved(['edits'], stored)
  }

  /** With one of the page's engines replaced, added (no `old`) or deleted (no `item`). */
  withStored(old: Fields | undefined, item: Fields | undefined): Snapshot {
    const { added } = this.edits
    const items = old ? added.map((each) => (each === old ? item : each)) : [...added, item]
    return this.withEdits({ added: items.filter((each) => each !== undefined) })
  }

  /** With a key that is not stored yet. */
  withKey(name: string, value: string): Snapshot {
    const { origin } = this
    return new Snapshot(this.layers, { ...origin, key: async (asked) => (asked === name ? value : origin.key(asked)) })
  }
}
