// The places in dsh's page where a plugin can draw.
import type { ComponentType } from 'react'

export interface SlotOptions {
  readonly name: string
  readonly id?: string
  readonly key?: string
  readonly order?: number
  readonly priority?: number
  readonly label?: () => string
  /** The host's texts that the component is given. */
  readonly locale?: string
}

interface SlotEntry<Props> {
  readonly options: Pick<SlotOptions, 'key' | 'priority'>
  readonly component: ComponentType<Props>
  readonly locale?: string
  readonly inject?: unknown
  readonly children?: unknown
  readonly store?: unknown
}

export interface Slots {
  /** Calls back once the slot exists, and so never on a host that lacks it. */
  inject(slot: string, callback: () => unknown): void
  register<Props>(options: SlotOptions, component: ComponentType<Props>): unknown
  entries?<Props>(slot: string): readonly SlotEntry<Props>[]
}

/** The view that is drawn for a key, where we can draw it too: it must need no props but those that we get as well. */
export function hostViewOf<Props>(slots: Slots, { name, key }: SlotOptions): SlotEntry<Props> | undefined {
  const [entry, ...others] = slots.entries?.<Props>(name).filter(({ options }) => options.key === key) ?? []
  const isPlain = entry && !entry.inject && !entry.children && !entry.store
  return isPlain && others.length === 0 ? entry : undefined
}
