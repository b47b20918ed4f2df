import { pageStore } from '../../src/analyse/store.ts'
import { analysis } from '../../src/analyse/thread.ts'

const NEVER = new AbortController().signal

/** Reads a text into the store of pages. */
export function storeText(text) {
  const body = { bytes: Buffer.from(text), url: 'https://page.invalid/', isHtml: false }
  return pageStore.add((id) => analysis.run('readText', { id, body }, NEVER))
}
