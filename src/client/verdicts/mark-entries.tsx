// What a reply's mark and the row under a rejected reply have in common.
import { type ReactElement, useEffect, useState } from 'react'
import type { MarkEntry } from '../../check/mark.ts'
import { gravestFirst } from '../../check/totals.ts'
import type { MarkView } from '../../dsh/conversation/protocol.ts'
import { describeCount } from '../../messages/labels.ts'
import type { Language } from '../../messages/wording.ts'
import type { Count } from '../../types/finding.ts'
import { GradeBadge, type Tag } from './badge.tsx'
import { useServer } from './server.ts'
import { Evidence, SourceHead } from './source.tsx'

/** A reply's mark, which is asked for again whenever `version` changes. */
export function useMark(
  messageId: string | undefined,
  version?: unknown,
): readonly [MarkView | undefined, (mark: MarkView | undefined) => void] {
  const server = useServer()
  const [mark, setMark] = useState<MarkView>()
  useEffect(() => {
    if (messageId === undefined) return undefined
    const controller = new AbortController()
    server('mark', { messageId }, controller.signal).then(
      (answer) => setMark(answer.mark),
      () => undefined,
    )
    return () => controller.abort()
  }, [server, messageId, version])
  return [mark, setMark]
}

export function tagsOf(counts: readonly Count[], language: Language): Tag[] {
  return gravestFirst(counts).map((count) => ({ text: describeCount(count, language), severity: count.severity }))
}

function EntryItem({ entry }: { readonly entry: MarkEntry }): ReactElement {
  const { claim, sources } = entry
  return (
    <li className="wsv-judged">
      <GradeBadge grade={entry} />
      <div className="wsv-lines">
        {claim && <p>{claim.text}</p>}
        {claim && <Evidence claim={claim} />}
        {sources.map((source, index) => (
          <div key={index} className="wsv-cited">
            <SourceHead source={source} />
          </div>
        ))}
      </div>
    </li>
  )
}

export function EntryList({ entries }: { readonly entries: readonly MarkEntry[] }): ReactElement {
  return (
    <ul>
      {entries.map((entry, index) => (
        <EntryItem key={index} entry={entry} />
      ))}
    </ul>
  )
}
