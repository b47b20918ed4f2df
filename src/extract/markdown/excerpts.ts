import { oneLine } from '../../text/sanitize.ts'
import { wordCount } from './plain.ts'

/** Fewer words in quotation marks are a term or a name, which many pages have. */
const MIN_QUOTED_WORDS = 4
const QUOTED = /“([^“”]+)”|「([^「」]+)」|(?<!\w)"([^"]+)"/g
const TEXT_DIRECTIVE = /:~:(?:[^&:]*&)?text=([^&]{1,4000})/

/** A shorter quotation is a phrase that the writer may have fitted to the sentence. */
const MIN_QUOTATION_WORDS = 6
const SAYS = 'said|says|wrote|writes|stated|states|told \\S+|put it|puts it'
const SPEAKER_BEFORE = new RegExp(`(?:\\b(?:${SAYS})(?: that)?[,:]?|(?:说|表示|写道|原文是|原话是)[：:，]?) ?$`)
const SPEAKER_AFTER = new RegExp(`^,? (?:(?:\\p{Lu}\\S* ){1,4}|s?he )?(?:${SAYS})\\b`, 'u')
/** Words that the writer has put in, as in "[the firm] will close". */
const INSERTION = /\[[^\][]*\]/g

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

/** Words in quotation marks that a sentence gives as someone's. Others may be a name, an example or irony. */
export function quotationIn(sentence: string): string | undefined {
  const quotation = sentence.matchAll(QUOTED).find(({ 0: quoted, index }) => {
    const hasSpeaker =
      SPEAKER_BEFORE.test(sentence.slice(0, index)) || SPEAKER_AFTER.test(sentence.slice(index + quoted.length))
    return hasSpeaker && wordCount(quoted) >= MIN_QUOTATION_WORDS
  })
  return quotation?.[0]
    .slice(1, -1)
    .replace(INSERTION, '…')
    .replace(/[,，]$/, '')
    .trim()
}
