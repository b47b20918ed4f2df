import type { Span } from '../../types/citation.ts'
import type { Document } from '../../types/document.ts'
import { documentOf } from '../document.ts'
import { readCitations } from '../markdown/read.ts'
import { toMarkdown } from './to-markdown.ts'
import { parseHtml } from './tree.ts'

/** Reads HTML as Markdown, so that one reader finds the citations of every format. Lines stay those of the HTML. */
export function readHtmlDocument(html: string): Document {
  const written = toMarkdown(parseHtml(html))
  const text = written.markdown
  const { citations, withoutLinks, withoutEntries, statements } = readCitations(text)

  const withInputLine = <Place extends Span>(place: Place): Place => ({
    ...place,
    line: written.inputLineAt(place.start),
  })
  const relocated = <Item extends { readonly at: Span }>(item: Item): Item => ({ ...item, at: withInputLine(item.at) })
  const cited = {
    citations: citations.map(({ at, claimAt, entry, ...citation }) => ({
      ...citation,
      at: at && withInputLine(at),
      claimAt: claimAt && withInputLine(claimAt),
      entry: entry && withInputLine(entry),
    })),
    withoutLinks: withoutLinks.map(relocated),
    withoutEntries: withoutEntries.map(relocated),
    statements: { ...statements, all: statements.all.map(relocated) },
  }
  return documentOf({ text, ...cited })
}
