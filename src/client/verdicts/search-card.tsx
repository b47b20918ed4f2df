import { type ReactElement, useMemo } from 'react'
import { totalsOfSearches } from '../../check/stored.ts'
import { sumOf } from '../../check/totals.ts'
import { readCall } from '../../dsh/stored/read.ts'
import { queriesOf } from '../../dsh/stored/text.ts'
import type { StoredCall } from '../../dsh/stored/types.ts'
import { describeCount, describeStage } from '../../messages/labels.ts'
import { isProblem, isValid, SEVERITY_OF } from '../../types/finding.ts'
import { allSourcesOf } from '../../types/report.ts'
import { useLanguage } from '../language.ts'
import type { Tag } from './badge.tsx'
import { Row } from './row.tsx'
import { SearchView } from './search-view.tsx'
import { usePolled, useServer } from './server.ts'
import { useWords } from './text.ts'
import { argumentsOf, resultOf, type ToolCallProps, wasStopped } from './tool-call.ts'

const STOPPED: StoredCall = { searches: [], failure: { code: 'stopped' } }

/** The folded card's tally: all pages, and the sentences that are not supported. */
function useTags({ searches, failure }: StoredCall): Tag[] {
  const words = useWords()
  const language = useLanguage()
  if (failure?.code === 'stopped') return [{ text: words.stopped, severity: 'warning' }]
  if (failure) return [{ text: words.failed, severity: 'error' }]

  const others = searches.flatMap(({ otherSentences = [] }) => otherSentences)
  const { links, sentences, toCheck } = totalsOfSearches(searches.flatMap(allSourcesOf), others)
  const tags: Tag[] = []
  if (searches.some(({ warnings }) => warnings.some(({ code }) => code === 'no-search-proof')))
    tags.push({ text: words.didNotSearch, severity: 'error' })
  if (links.length === 0) tags.push({ text: words.noSources, severity: 'unchecked' })
  const noneChecked = links.every(({ finding }) => finding === 'unchecked')
  for (const each of links) {
    const text = noneChecked ? words.uncheckedSources(each.count) : describeCount(each, language)
    tags.push({ text, severity: each.severity })
  }
  for (const { finding, severity, count } of sentences.filter(isProblem).reverse()) {
    tags.push({ text: words.sentenceCount(count, finding), severity })
  }
  if (toCheck > 0) tags.push({ text: words.toCheck(toCheck), severity: SEVERITY_OF['to-check'] })

  // Pages that are all verified say nothing of the sentences that were not confirmed on them.
  const open = sumOf(sentences.filter((count) => !isValid(count) && !isProblem(count))) - toCheck
  const unconfirmed = searches.reduce((sum, { answer, withoutSource = 0 }) => sum + (answer ? withoutSource : 0), open)
  if (unconfirmed > 0 && !noneChecked) tags.push({ text: words.unconfirmed(unconfirmed), severity: 'unchecked' })
  return tags
}

function RunningSearch({ job, summary }: { readonly job: string; readonly summary: string }): ReactElement {
  const words = useWords()
  const server = useServer()
  const latest = usePolled(job, (_, signal) => server('progress', { job }, signal))?.at(-1)
  const text = describeStage(latest ?? { stage: 'searching' }, useLanguage())
  return (
    <Row icon="globe" title={words.search} summary={summary} tags={[{ text, severity: 'unchecked' }]} state="ongoing" />
  )
}

interface FinishedProps extends Pick<ToolCallProps, 'inspect'> {
  readonly call: StoredCall
  readonly summary: string
}

function FinishedSearch({ call, summary, inspect }: FinishedProps): ReactElement {
  const words = useWords()
  const tags = useTags(call)
  const hasError = tags.some(({ severity }) => severity === 'error')
  const needsALook = hasError || call.failure !== undefined
  const hasFailed = hasError && call.failure !== undefined
  return (
    <Row
      icon="globe"
      title={words.search}
      summary={summary}
      tags={tags}
      state={hasFailed ? 'error' : needsALook ? 'warning' : 'done'}
      inspect={inspect}
    >
      <SearchView call={call} />
    </Row>
  )
}

/** The row of a `web_search` call, in place of the host's own. */
export function SearchCard({ block, callId, sessionId, inspect }: ToolCallProps): ReactElement {
  const summary = queriesOf(argumentsOf(block)).join(', ')
  const call = useMemo(() => {
    const result = resultOf(block)
    return wasStopped(block) ? STOPPED : result && readCall(result)
  }, [block])
  if (!call) return <RunningSearch job={`${sessionId}/${callId}`} summary={summary} />
  return <FinishedSearch call={call} summary={summary} inspect={inspect} />
}
