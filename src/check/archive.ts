import type { LookupOptions } from '../fetch/lookups/paced-api.ts'
import type { Archived, Wayback } from '../fetch/lookups/wayback.ts'
import type { Source } from '../types/report.ts'

/** The archive takes about twenty questions a minute, so this many cost at most five minutes. */
const MAX_QUESTIONS = 100

function withAnswer(source: Source, archived: Archived | undefined): Source {
  if (archived?.kind === 'copy') return { ...source, archived: true, archivedUrl: archived.url }
  return archived?.kind === 'never-seen' ? { ...source, archived: false } : source
}

/** Tells a dead page that once existed from one that the Wayback Machine never saw. Never rejects. */
export async function withArchive(
  sources: readonly Source[],
  wayback: Wayback,
  options: LookupOptions,
): Promise<Source[]> {
  const deadUrls = new Set(sources.filter(({ status }) => status === 'dead').map(({ url }) => url))
  const answers = new Map<string, Archived>()
  for (const url of [...deadUrls].slice(0, MAX_QUESTIONS)) answers.set(url, await wayback.find(url, options))
  return sources.map((source) => (source.status === 'dead' ? withAnswer(source, answers.get(source.url)) : source))
}
