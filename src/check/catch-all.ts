import type { Ruling } from '../analyse/link/rulings.ts'
import { analysis } from '../analyse/thread.ts'
import type { Deadline } from '../async/deadline.ts'
import type { PageOpener } from '../fetch/opener.ts'
import type { Answered } from '../types/fetched.ts'

/**
 * The last part of every made-up URL. It is one for the whole process, so that a folder's probe is shared and cached
 * like any page. It has only letters, since many sites read digits as an id.
 */
const SIBLING_NAME = crypto.randomUUID().replace(/[\d-]/g, (digit) => 'ghijklmnopq'.charAt(Number(digit)))

/** A URL beside this one that cannot exist. It stops short of the first id, after which many sites ignore the path. */
function siblingOf(url: URL): URL {
  const path = url.pathname.replace(/\/(index|default)\.\w+$/i, '')
  const folders = path.split('/').filter(Boolean).slice(0, -1)
  const firstId = folders.findIndex((folder) => /\d/.test(folder))
  const kept = firstId < 0 ? folders : folders.slice(0, firstId)
  return new URL(`${url.origin}/${[...kept, SIBLING_NAME].join('/')}`)
}

/** Detects a site that answers 200 to any path. Gives nothing where the page's own verdict stands. */
export async function checkCatchAll(
  opener: PageOpener,
  cited: URL,
  answer: Answered,
  deadline: Deadline,
): Promise<Ruling | undefined> {
  const sibling = await opener.probe(siblingOf(new URL(answer.url)), cited, answer.ms, deadline)
  return sibling?.kind === 'answered' ? analysis.run('judgeBySibling', { answer, sibling }, deadline.end) : undefined
}
