export const CELL_SEPARATOR = ' | '

/** One stretch of a page's text, as written. Only runs of white space are collapsed, and not in code. */
export interface Block {
  readonly kind: 'heading' | 'paragraph' | 'item' | 'row' | 'code'
  /** The cells of a row are parted by `CELL_SEPARATOR`. A very long stretch comes as several blocks. */
  readonly text: string
  /** Part of the page's main text. This is an estimate, so a search for a quote must read every block. */
  readonly main: boolean
  /** Of a heading: 1 to 6. Of an item: how deep its list is nested, from 1. */
  readonly level?: number
  /** Of an item in a numbered list. */
  readonly number?: number
  /** Of the first row of a table. */
  readonly startsTable?: boolean
  /** In plain text: what stands between it and the block before, such as line breaks and the rule of a table. */
  readonly gap?: string
  /** The page of a PDF that it stands on, from 1. */
  readonly page?: number
  /** Most of the text is a link to another page. */
  readonly linked?: boolean
  /** The markup puts it in a menu, side bar, footer, dialog or form control. */
  readonly furniture?: boolean
}

export type VendorMark = 'challenge' | 'parked'

/** What every format is read into. */
export interface Page {
  readonly format: 'html' | 'pdf' | 'text'
  /**
   * The titles that the page declares. HTML: `<title>`, then `og:title` and the like, then the JSON-LD headline.
   * PDF: the largest type of the first page, then the metadata title.
   */
  readonly titles: readonly string[]
  /** The page's own day of publication, as `YYYY-MM-DD`. */
  readonly publishedAt?: string
  /** False when the page was cut off or did not decode. What is missing from such a page counts for nothing. */
  readonly complete: boolean
  /** Why it is not complete. A page that is `garbled` has too little readable text to be shown. */
  readonly flaw?: 'cut' | 'partly-decoded' | 'garbled'
  /** All visible text, in the order of the document. */
  readonly blocks: readonly Block[]
  /** Struck or hidden text that has a figure. It supports nothing, but a figure in it is not missing from the page. */
  readonly unshown?: readonly string[]

  readonly siteName?: string
  readonly description?: string
  /** The address that the page names as its own, as written. */
  readonly canonical?: string
  /** Where the page sends a browser on to, as written. */
  readonly refresh?: string
  /** The page has scripts, which a browser would have run. */
  readonly scripted: boolean
  /** The page has a password field. */
  readonly password: boolean
  /** Marks of bot-protection and parking vendors in the markup. Ordinary pages carry some of these too. */
  readonly marks: ReadonlySet<VendorMark>
}
