import type { ReactElement } from 'react'
import { READING_STOPPED, type ReadingRecord } from '../../dsh/conversation/protocol.ts'
import type { ToolResult } from '../../dsh/stored/types.ts'
import { labelOf } from '../../messages/labels.ts'
import { parseJson } from '../../text/json.ts'
import { gradeOf } from '../../types/finding.ts'
import type { Source } from '../../types/report.ts'
import { useLanguage } from '../language.ts'
import { Answer } from './answer.tsx'
import type { Tag } from './badge.tsx'
import { Row } from './row.tsx'
import { SourceHead } from './source.tsx'
import { useWords } from './text.ts'
import { argumentsOf, resultOf, type ToolCallProps, wasStopped } from './tool-call.ts'

/** The second is what a stopped call has in conversations of version 0.2. */
const STOP_ERRORS = [READING_STOPPED, '[object Object]']

function argumentOf(args: unknown, name: 'url' | 'query'): string {
  const value = (parseJson(String(args)) as Record<string, unknown> | undefined)?.[name]
  return typeof value === 'string' ? value.trim() : ''
}

function readingOf({ meta }: ToolResult): ReadingRecord | undefined {
  const reading = meta as ReadingRecord | undefined
  return reading?.v === 1 ? reading : undefined
}

/** The agent gets the page's text as a block quote. */
function pageTextOf({ text }: ToolResult): string {
  const quoted = text.split('\n').filter((line) => line.startsWith('>'))
  return quoted.map((line) => line.slice('> '.length)).join('\n')
}

/** What an open card shows: the page, which part of it was read, and that part. */
export function ReadingView({ result }: { readonly result: ToolResult }): ReactElement {
  const words = useWords()
  const reading = readingOf(result)
  if (!reading) return <p className="wsv-text">{result.text}</p>

  const { offset, chars, totalChars, queryMatched } = reading
  const query = argumentOf(result.args, 'query')
  // With a query the passages are reordered, so an offset is no place on the page.
  const part =
    query && queryMatched !== false
      ? words.partByQuery(chars, totalChars, query)
      : words.part(offset + 1, reading.nextOffset ?? totalChars, totalChars)
  return (
    <>
      <div className="wsv-lines">
        <SourceHead source={{ ...reading, citedUrl: reading.url } as Source} />
        {queryMatched === false && <p className="wsv-caution">{words.queryUnmatched(query)}</p>}
        {chars > 0 && <p className="wsv-aside">{part}</p>}
      </div>
      {chars > 0 && <Answer text={pageTextOf(result)} />}
    </>
  )
}

/** What a folded card says of a call that gave no text. */
function useTag(result: ToolResult | undefined, isStopped: boolean): Tag | undefined {
  const words = useWords()
  const language = useLanguage()
  if (isStopped) return { text: words.stopped, severity: 'warning' }
  if (result?.isError) return { text: words.failed, severity: 'error' }
  const reading = result && readingOf(result)
  if (!reading || reading.chars > 0) return undefined
  if (reading.status === 'live') return { text: words.noText, severity: 'unread' }
  const { finding, severity } = gradeOf(reading.reasonCode === 'not-from-search' ? 'not-from-search' : reading.status)
  return { text: labelOf(finding, language), severity }
}

/** The row of a `read_page` call: which page, and whether it could be read. */
export function ReadCard({ block, inspect }: ToolCallProps): ReactElement {
  const words = useWords()
  const result = resultOf(block)
  const hasStopError = result?.isError === true && STOP_ERRORS.some((error) => result.text.endsWith(error))
  const isStopped = wasStopped(block) || hasStopError
  const tag = useTag(result, isStopped)
  const summary = (result && readingOf(result)?.title) ?? argumentOf(argumentsOf(block), 'url')
  const row = { icon: 'page', title: words.read, summary, inspect } as const
  if (!result) return <Row {...row} state="ongoing" />

  const hasFailed = result.isError && !isStopped
  return (
    <Row {...row} tags={tag ? [tag] : []} state={hasFailed ? 'error' : tag ? 'warning' : 'done'}>
      <div className="wsv-verdicts">
        {isStopped ? <p className="wsv-caution">{words.readingStopped}</p> : <ReadingView result={result} />}
      </div>
    </Row>
  )
}
