import { type ReactElement, useId, useState } from 'react'
import type { MarkView } from '../../dsh/conversation/protocol.ts'
import { describeCoverage } from '../../messages/labels.ts'
import { meaningOf } from '../../messages/meanings.ts'
import { describeSourceReason } from '../../messages/reasons.ts'
import { describeWarning } from '../../messages/warnings.ts'
import { useLanguage } from '../language.ts'
import { Button } from '../settings/parts.tsx'
import { useTask } from '../use-task.ts'
import { GradeBadge, Tally } from './badge.tsx'
import { EntryList, tagsOf, useMark } from './mark-entries.tsx'
import { Icon } from './row.tsx'
import { useServer } from './server.ts'
import { SentenceNotes } from './source.tsx'
import { useWords } from './text.ts'

interface PanelProps {
  readonly messageId: string
  readonly mark: MarkView
  readonly onChange: (mark: MarkView | undefined) => void
}

function OpenLinks({ messageId, mark, onChange }: PanelProps): ReactElement {
  const words = useWords()
  const language = useLanguage()
  const server = useServer()
  const task = useTask()
  const open = (): void => task.run(async (signal) => onChange((await server('openLinks', { messageId }, signal)).mark))
  const reasons = mark.links.flatMap(({ failedTry }) => (failedTry && describeSourceReason(failedTry, language)) ?? [])
  const lastFailure = reasons.length > 0 && words.openFailedFor([...new Set(reasons)].join('; '))
  const failure = task.error ? words.openFailed : lastFailure
  return (
    <div className="wsv-open-links">
      <div className="wsv-lines" role="status">
        <p className="wsv-aside">{words.noSearchLinks(mark.unopened)}</p>
        {failure && !task.busy && <p className="wsv-fault">{failure}</p>}
      </div>
      <Button size="sm" variant="outline" aria-busy={task.busy} onClick={open}>
        {task.busy ? words.opening : words.openLinks}
      </Button>
    </div>
  )
}

/** Explains the badges that this mark has. */
function Legend({ entries }: Pick<MarkView, 'entries'>): ReactElement {
  const words = useWords()
  const language = useLanguage()
  const grades = new Map(entries.map((entry) => [entry.finding, entry]))
  return (
    <section className="wsv-legend">
      <h5>{words.legend}</h5>
      {Array.from(grades, ([finding, grade]) => (
        <p key={finding} className="wsv-aside">
          <GradeBadge grade={grade} /> {meaningOf(finding, language)}
        </p>
      ))}
    </section>
  )
}

/** What an open mark shows. */
export function MarkPanel(props: PanelProps): ReactElement {
  const words = useWords()
  const language = useLanguage()
  const { mark } = props
  return (
    <>
      {mark.droppedCitations && <p className="wsv-caution">{words.droppedCitations}</p>}
      {mark.warnings?.map((warning, index) => (
        <p key={index} className="wsv-caution">
          {describeWarning(warning, language)}
        </p>
      ))}
      <EntryList entries={mark.entries} />
      {mark.omitted > 0 && <p className="wsv-aside">{words.omitted(mark.omitted)}</p>}
      {mark.unopened > 0 && <OpenLinks {...props} />}
      <SentenceNotes stored={mark} />
      {mark.corrected && <p className="wsv-aside">{words.corrected}</p>}
      {mark.entries.length > 0 && <Legend entries={mark.entries} />}
    </>
  )
}

/** The tally beside a turn's last reply, which opens into each sentence. A reply with no check has none. */
export function ReplyMark({ messageId }: { readonly messageId: string }): ReactElement | null {
  const words = useWords()
  const language = useLanguage()
  const panelId = useId()
  const [open, setOpen] = useState(false)
  // Asked again on opening, since another tab may have had links checked.
  const [mark, setMark] = useMark(messageId, open)
  if (!mark) return null

  const tags = tagsOf(mark.counts, language)
  if (mark.droppedCitations) tags.unshift({ text: words.citationsDropped, severity: 'warning' })
  const { examined, total } = mark.coverage
  return (
    <>
      <button
        type="button"
        className="wsv-mark"
        aria-expanded={open}
        aria-controls={panelId}
        onClick={() => setOpen(!open)}
      >
        <Icon name="checklist" />
        {words.markTitle}
        <Tally tags={tags} />
        {total > 0 && <span className="wsv-aside">{describeCoverage(examined, total, language)}</span>}
      </button>
      {open && (
        <div id={panelId} className="wsv-verdicts wsv-mark-panel" role="region" aria-label={words.markTitle}>
          <MarkPanel messageId={messageId} mark={mark} onChange={setMark} />
        </div>
      )}
    </>
  )
}
