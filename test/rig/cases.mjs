import { pageStore } from '../../src/analyse/store.ts'
import { analysis } from '../../src/analyse/thread.ts'

const NEVER = new AbortController().signal

/** Reads a text into the store of pages. */
export function storeText(text) {
  const body = { bytes: Buffer.from(text), url: 'https://page.invalid/', isHtml: false }
  return pageStore.add((id) => analysis.run('readText', { id, body }, NEVER))
}

/** Cases for a judge, from `{ sentence, pages }` with texts as the pages. */
export function casesOf(items) {
  const caseOf = async ({ pages, ...rest }) => {
    const stored = await Promise.all(pages.map(storeText))
    return { ...rest, pages: stored.map(({ id }) => id) }
  }
  return Promise.all(items.map(caseOf))
}
