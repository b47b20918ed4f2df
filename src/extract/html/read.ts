import type { LinklessCitation, Span } from '../../types/citation.ts'
import type { Document } from '../../types/document.ts'
import { documentOf } from '../document.ts'
import { readCitations } from '../markdown/read.ts'
import { toMarkdown } from './to-markdown.ts'
import { parseHtml } from './tree.ts'

/** Reads HTML as Markdown, so that one reader finds the citations of every format. Lines stay those of the HTML. */
export function readHtmlDocument(html: string): Document {
  const written = toMarkdown(parseHtml(html))
  const text = written.markdown
  const { citations, withoutLinks, withoutEntries } = readCitations(text)

  const withInputLine = <Place extends Span>(place: Place): Place => ({
    ...place,
    line: written.inputLineAt(place.start),
  })
  const relocated = (citation: LinklessCitation): LinklessCitation => ({ ...citation, at: withInputLine(citation.at) })
  const cited = {
    citations: citations.map(({ at, claimAt, entry, ...citation }) => ({
      ...citation,
      at: at && withInputLine(at),
      claimAt: claimAt && withInputLine(claimAt),
      entry: entry && withInputLine(entry),
    })),
    withoutLinks: withoutLinks.map(relocated),
    withoutEntries: withoutEntries.map(relocated),
  }
  return documentOf({ text, ...cited })
}
