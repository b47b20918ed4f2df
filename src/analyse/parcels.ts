// A large document leaves the analysis thread in parcels, since unpacking it in one go would hold the host's event loop
// for a tenth of a second or more.
import { deserialize, serialize } from 'node:v8'
import { mapPaced } from '../async/pace.ts'
import type { Document } from '../types/document.ts'

const ITEMS_PER_PARCEL = 250

type WholeField = 'text' | 'format' | 'pages' | 'pastLimit'
type ListName = Exclude<keyof Document, WholeField>

export interface PackedDocument extends Pick<Document, WholeField> {
  readonly parcels: readonly (readonly [ListName, Uint8Array])[]
}

export function pack({ text, format, pages, pastLimit, ...lists }: Document): PackedDocument {
  const parcels: [ListName, Uint8Array][] = []
  for (const [name, items] of Object.entries(lists) as [ListName, readonly unknown[]][]) {
    for (let start = 0; start < items.length; start += ITEMS_PER_PARCEL) {
      parcels.push([name, serialize(items.slice(start, start + ITEMS_PER_PARCEL))])
    }
  }
  return { text, format, pages, pastLimit, parcels }
}

export async function unpack({ parcels, ...whole }: PackedDocument): Promise<Document> {
  const lists = { citations: [], sentences: [], withoutLinks: [], withoutEntries: [], warnings: [] }
  await mapPaced(parcels, ([name, parcel]) => lists[name].push(...(deserialize(parcel) as never[])))
  return { ...whole, ...lists }
}
