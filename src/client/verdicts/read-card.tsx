import type { ReactElement } from 'react'
import type { ReadingRecord } from '../../dsh/conversation/protocol.ts'
import { labelOf } from '../../messages/labels.ts'
import { gradeOf } from '../../types/finding.ts'
import type { Source } from '../../types/report.ts'
import { useLanguage } from '../language.ts'
import type { Tag } from './badge.tsx'
import { Row } from './row.tsx'
import { SourceHead } from './source.tsx'
import { useWords } from './text.ts'
import { argumentsOf, resultOf, type ToolCallProps } from './tool-call.ts'

function urlOf(args: string): string {
  try {
    return String((JSON.parse(args) as { url?: unknown }).url ?? '')
  } catch {
    return ''
  }
}

function ReadingView({ reading }: { readonly reading: ReadingRecord }): ReactElement {
  const words = useWords()
  const { offset, chars, totalChars } = reading
  return (
    <div className="wsv-lines">
      <SourceHead source={{ ...reading, citedUrl: reading.url } as Source} />
      {chars > 0 && <p className="wsv-aside">{words.part(offset + 1, reading.nextOffset ?? totalChars, totalChars)}</p>}
    </div>
  )
}

/** The row of a `read_page` call: which page, and whether it could be read. */
export function ReadCard({ block, inspect }: ToolCallProps): ReactElement {
  const words = useWords()
  const language = useLanguage()
  const result = resultOf(block)
  const meta = result?.meta as ReadingRecord | undefined
  const reading = meta?.v === 1 ? meta : undefined
  const row = { icon: 'IconBrowseOutline16', title: words.read, inspect } as const
  const summary = reading?.title ?? urlOf(argumentsOf(block))
  if (!result) return <Row {...row} summary={summary} state="ongoing" />

  const tags: Tag[] = []
  if (result.isError) tags.push({ text: words.failed, severity: 'error' })
  if (reading && reading.status !== 'live') {
    const { finding, severity } = gradeOf(reading.reasonCode === 'not-from-search' ? 'not-from-search' : reading.status)
    tags.push({ text: labelOf(finding, language), severity })
  }
  return (
    <Row {...row} summary={summary} tags={tags} state={result.isError ? 'error' : 'done'}>
      <div className="wsv-verdicts">
        {reading ? <ReadingView reading={reading} /> : <p className="wsv-text">{result.text}</p>}
      </div>
    </Row>
  )
}
