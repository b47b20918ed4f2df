import type { Range } from '../../types/range.ts'

/** An address in the text. The range covers its whole syntax. */
export interface Link extends Range {
  readonly kind: 'link'
  /** `labelled` is `[text](url)` or an HTML anchor, `autolink` is `<url>`, and `identifier` a DOI or an arXiv id. */
  readonly style: 'labelled' | 'image' | 'autolink' | 'bare' | 'identifier'
  readonly url: string
  readonly altUrls?: readonly string[]
  /** Where the address itself is written. */
  readonly target: Range
  /** Where the words stand that a reader sees. */
  readonly words?: Range
  /** The title attribute. */
  readonly tooltip?: string
}

/** A pointer to entries of a list, such as `[1, 5]`, `[^note]` or `[Daily][1]`. */
export interface Marker extends Range {
  readonly kind: 'marker'
  /** In lower case. A footnote's label keeps its `^`. */
  readonly labels: readonly string[]
  /** The text of a reference link. */
  readonly words?: Range
  /** The same characters could be an index or a list of numbers. */
  readonly doubtful?: boolean
}

export interface Code extends Range {
  readonly kind: 'code'
}

/** Syntax that cites nothing, such as a comment or a relative link. Only its `words` are part of the sentence. */
export interface Markup extends Range {
  readonly kind: 'markup'
  readonly words?: Range
}

export type Token = Link | Marker | Code | Markup

export function isLink(token: Token): token is Link {
  return token.kind === 'link'
}

export function isMarker(token: Token): token is Marker {
  return token.kind === 'marker'
}

export function isCiting(token: Token): token is Link | Marker {
  return isLink(token) || isMarker(token)
}

/** The match of a sticky pattern at `offset`. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset
  return pattern.exec(text)
}
