import { oneLine } from '../../text/sanitize.ts'
import { wordCount } from './plain.ts'

/** Fewer words in quotation marks are a term or a name, which many pages have. */
const MIN_QUOTED_WORDS = 4
const QUOTED = /“([^“”]+)”|「([^「」]+)」|(?<!\w)"([^"]+)"/g
const TEXT_DIRECTIVE = /:~:(?:[^&:]*&)?text=([^&]{1,4000})/

function percentDecoded(part: string): string {
  return new URLSearchParams(`part=${part.replaceAll('+', '%2B')}`).get('part') ?? ''
}

/** The passage that `#:~:text=prefix-,start,end,-suffix` points to, as "start … end". */
export function fragmentExcerpt(url: string): string | undefined {
  const parts = TEXT_DIRECTIVE.exec(url)?.[1]?.split(',') ?? []
  const passage = parts.filter((part) => !part.startsWith('-') && !part.endsWith('-')).map(percentDecoded)
  return oneLine(passage.join(' … ')) || undefined
}

/** The longest run of words that a sentence puts in quotation marks. */
export function quotedExcerpt(sentence: string): string | undefined {
  const quoted = Array.from(sentence.matchAll(QUOTED), (found) => found[0].slice(1, -1).trim())
  return quoted.filter((words) => wordCount(words) >= MIN_QUOTED_WORDS).sort((a, b) => b.length - a.length)[0]
}
