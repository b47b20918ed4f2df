import { type ReactElement, useEffect, useId, useState } from 'react'
import type { MarkEntry } from '../../check/mark.ts'
import type { MarkView } from '../../dsh/conversation/protocol.ts'
import { labelOf } from '../../messages/labels.ts'
import { describeWarning } from '../../messages/warnings.ts'
import { useLanguage } from '../language.ts'
import { Button } from '../settings/parts.tsx'
import { useTask } from '../use-task.ts'
import { GradeBadge, Tally } from './badge.tsx'
import { Icon } from './row.tsx'
import { useServer } from './server.ts'
import { Evidence, SentenceNotes, SourceHead } from './source.tsx'
import { useWords } from './text.ts'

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

interface OpenLinksProps {
  readonly messageId: string
  readonly count: number
  readonly onOpened: (mark: MarkView | undefined) => void
}

function OpenLinks({ messageId, count, onOpened }: OpenLinksProps): ReactElement {
  const words = useWords()
  const server = useServer()
  const task = useTask()
  const open = (): void => task.run(async (signal) => onOpened((await server('openLinks', { messageId }, signal)).mark))
  return (
    <div className="wsv-open-links">
      <p className={task.error ? 'wsv-fault' : 'wsv-aside'} role="status">
        {task.error ? words.openFailed : words.noSearchLinks(count)}
      </p>
      <Button size="sm" variant="outline" aria-busy={task.busy} onClick={open}>
        {task.busy ? words.opening : words.openLinks}
      </Button>
    </div>
  )
}

/** The tally beside a turn's last reply, which opens into each cited sentence. A reply with no check has none. */
export function ReplyMark({ messageId }: { readonly messageId: string }): ReactElement | null {
  const words = useWords()
  const server = useServer()
  const language = useLanguage()
  const panelId = useId()
  const [mark, setMark] = useState<MarkView>()
  const [open, setOpen] = useState(false)
  // Asked again on opening, since another tab may have had links checked.
  useEffect(() => {
    const controller = new AbortController()
    server('mark', { messageId }, controller.signal).then(
      (answer) => setMark(answer.mark),
      () => undefined,
    )
    return () => controller.abort()
  }, [server, messageId, open])
  if (!mark) return null

  const { entries, counts, unopened, warnings = [] } = mark
  const tags = counts.map(({ finding, severity, count }) => ({
    text: words.count(count, labelOf(finding, language)),
    severity,
  }))
  if (mark.droppedCitations) tags.push({ text: words.citationsDropped, severity: 'warning' })
  return (
    <>
      <button
        type="button"
        className="wsv-mark"
        aria-expanded={open}
        aria-controls={panelId}
        onClick={() => setOpen(!open)}
      >
        <Icon name="IconChecklistOutline14" />
        {words.markTitle}
        <Tally tags={tags} />
      </button>
      {open && (
        <div id={panelId} className="wsv-verdicts wsv-mark-panel" role="region" aria-label={words.markTitle}>
          {mark.droppedCitations && <p className="wsv-caution">{words.droppedCitations}</p>}
          {warnings.map((warning, index) => (
            <p key={index} className="wsv-caution">
              {describeWarning(warning, language)}
            </p>
          ))}
          <ul>
            {entries.map((entry, index) => (
              <EntryItem key={index} entry={entry} />
            ))}
          </ul>
          {mark.omitted > 0 && <p className="wsv-aside">{words.omitted(mark.omitted)}</p>}
          {unopened > 0 && <OpenLinks messageId={messageId} count={unopened} onOpened={setMark} />}
          <SentenceNotes stored={mark} />
          {mark.corrected && <p className="wsv-aside">{words.corrected}</p>}
        </div>
      )}
    </>
  )
}
