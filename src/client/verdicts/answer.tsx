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

const LIST_ITEM = /^( *)(?:[-*+]|(\d{1,9})[.)]) +(.*)$/
const TABLE_ROW = /^ *\|/
const TABLE_RULE = /^[ |:]*-[ |:-]*$/

/** Lines of one kind that follow each other. */
interface Block {
  readonly kind: 'text' | 'bullets' | 'numbers' | 'table'
  readonly lines: string[]
}

function kindOf(line: string): Block['kind'] {
  const item = LIST_ITEM.exec(line)
  if (item) return item[2] ? 'numbers' : 'bullets'
  return TABLE_ROW.test(line) ? 'table' : 'text'
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = []
  for (const line of text.split('\n')) {
    const kind = kindOf(line)
    const last = blocks.at(-1)
    if (last?.kind === kind) last.lines.push(line)
    else blocks.push({ kind, lines: [line] })
  }
  return blocks
}

function ListItem({ line }: { readonly line: string }): ReactElement {
  const [, indent = '', number, text = ''] = LIST_ITEM.exec(line) ?? []
  return (
    <li value={number} style={{ marginLeft: `${indent.length}ch` }}>
      {partsOf(text)}
    </li>
  )
}

function TableRow({ line, Cell }: { readonly line: string; readonly Cell: 'th' | 'td' }): ReactElement {
  const cells = line
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
  return (
    <tr>
      {cells.map((cell, index) => (
        <Cell key={index}>{partsOf(cell.trim().replaceAll('\\|', '|'))}</Cell>
      ))}
    </tr>
  )
}

function BlockView({ block: { kind, lines } }: { readonly block: Block }): ReactElement | null {
  if (kind === 'bullets' || kind === 'numbers') {
    const items = lines.map((line, index) => <ListItem key={index} line={line} />)
    return kind === 'numbers' ? <ol>{items}</ol> : <ul>{items}</ul>
  }
  const [head = '', rule = '', ...rows] = lines
  if (kind === 'table' && TABLE_RULE.test(rule)) {
    return (
      <table>
        <tbody>
          <TableRow line={head} Cell="th" />
          {rows.map((line, index) => (
            <TableRow key={index} line={line} Cell="td" />
          ))}
        </tbody>
      </table>
    )
  }
  const text = lines.join('\n').trim()
  return text ? <p>{partsOf(text)}</p> : null
}

/** Markdown with its headings, lists, tables, bold text and links. All else stays text, so no image in it is loaded. */
export function Answer({ text }: { readonly text: string }): ReactElement {
  return (
    <div className="wsv-answer">
      {blocksOf(text).map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </div>
  )
}
