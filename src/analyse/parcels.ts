// A large document leaves the analysis thread in parcels, since unpacking it in one go would hold the host's event loop
// for a tenth of a second or more.
import { deserialize, serialize } from 'node:v8'
import { mapPaced } from '../async/pace.ts'
import type { Document } from '../types/document.ts'

const ITEMS_PER_PARCEL = 250

type ListName = Exclude<keyof Document, 'text' | 'pastLimit'>

export interface PackedDocument extends Pick<Document, 'text' | 'pastLimit'> {
  readonly parcels: readonly (readonly [ListName, Uint8Array])[]
}

export function pack({ text, pastLimit, ...lists }: Document): PackedDocument {
  const parcels: [ListName, Uint8Array][] = []
  for (const [name, items] of Object.entries(lists) as [ListName, readonly unknown[]][]) {
    for (let start = 0; start < items.length; start += ITEMS_PER_PARCEL) {
      parcels.push([name, serialize(items.slice(start, start + ITEMS_PER_PARCEL))])
    }
  }
  return { text, pastLimit, parcels }
}

export async function unpack({ text, pastLimit, parcels }: PackedDocument): Promise<Document> {
  const lists = { citations: [], sentences: [], withoutLinks: [], withoutEntries: [], warnings: [] }
  await mapPaced(parcels, ([name, parcel]) => lists[name].push(...(deserialize(parcel) as never[])))
  return { text, pastLimit, ...lists }
}
