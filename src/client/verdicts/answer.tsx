import type { ReactElement, ReactNode } from 'react'
import { MISMATCH_MARK, REMOVED_MARK } from '../../text/link-marks.ts'
import { gradeOf } from '../../types/finding.ts'
import { Badge, GradeBadge } from './badge.tsx'
import { Link } from './source.tsx'
import { useWords } from './text.ts'

const HEADING = /^#{1,6} (?<heading>.+)$/
const BOLD = /\*\*(?<bold>[^*\n]{1,300})\*\*/
/** The text may hold a marker such as `[1]`, and the URL one level of brackets. */
const LINK = /\[(?<label>(?:[^\][\n]|\[[^\][\n]{0,20}\]){1,300})\]\((?<url>(?:[^()\s]|\([^()\s]{0,200}\)){1,2000})\)/
/** What the check of the answer put into it. */
const MARK = new RegExp(`(?<mark>${[REMOVED_MARK, MISMATCH_MARK].join('|').replace(/[()]/g, '\\$&')})`)
const MARKUP = new RegExp([HEADING, BOLD, LINK, MARK].map(({ source }) => source).join('|'), 'gm')

function Markup({ groups }: { readonly groups: Readonly<Record<string, string | undefined>> }): ReactElement {
  const words = useWords()
  const { heading, bold, label, url = '', mark } = groups
  if (mark === MISMATCH_MARK) return <GradeBadge grade={gradeOf('mismatch')} />
  if (mark) return <Badge severity="error">{words.linkRemoved}</Badge>
  if (label) return <Link url={url}>{label}</Link>
  return <strong>{partsOf(heading ?? bold ?? '')}</strong>
}

function partsOf(text: string): ReactNode[] {
  const parts: ReactNode[] = []
  let copied = 0
  for (const { 0: whole, groups = {}, index } of text.matchAll(MARKUP)) {
    parts.push(text.slice(copied, index), <Markup key={index} groups={groups} />)
    copied = index + whole.length
  }
  return [...parts, text.slice(copied)]
}

/** An engine's answer, with its headings, bold text and links. All else stays text, so no image in it is loaded. */
export function Answer({ text }: { readonly text: string }): ReactElement {
  return <p className="wsv-text">{partsOf(text)}</p>
}
