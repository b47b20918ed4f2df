// dsh keeps a row's config in two places: the patch files, and above them the row's section of settings.yaml.
import { ROW_IDS, type Rows } from './schemas.ts'
import { layered } from './values.ts'

export interface Layers {
  /** From the patch files. A row that is not loaded is absent. */
  readonly patched: Rows
  /** From settings.yaml, where the settings page saves. */
  readonly saved: Rows
}

/** The rows as dsh merges them. Engines are not read from this, since each has one owner. */
export function rowsOf({ patched, saved }: Layers): Rows {
  const loaded = ROW_IDS.filter((row) => row in patched)
  return Object.fromEntries(loaded.map((row) => [row, layered(patched[row], saved[row])]))
}
