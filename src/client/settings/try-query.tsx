import { type FormEvent, type ReactElement, useRef, useState } from 'react'
import type { StoredCall } from '../../dsh/stored/types.ts'
import { describeStage } from '../../messages/labels.ts'
import type { Progress } from '../../types/progress.ts'
import { useLanguage } from '../language.ts'
import { useTask } from '../use-task.ts'
import { SearchView } from '../verdicts/search-view.tsx'
import { usePolled, useServer } from '../verdicts/server.ts'
import { useWords } from '../verdicts/text.ts'
import { Button, Input, StateDot, Trouble } from './parts.tsx'
import { useKept } from './use-kept.ts'

function Stages({ steps }: { readonly steps: readonly Progress[] }): ReactElement {
  const language = useLanguage()
  return (
    <div className="wsv-try-stages" role="status">
      {steps.map((step, index) => (
        <span key={index}>
          <StateDot state={index === steps.length - 1 ? 'ongoing' : 'done'} />
          {step.stage === 'request' && `${step.engine} · `}
          {describeStage(step, language)}
        </span>
      ))}
    </div>
  )
}

/** Runs one search as the agent would, and shows it as the conversation's card does. */
export function TryQuery({ onSearched }: { readonly onSearched: () => Promise<void> }): ReactElement {
  const words = useWords()
  const server = useServer()
  const task = useTask()
  const [query, setQuery] = useKept('query', '')
  const [job, setJob] = useState<string>()
  const [call, setCall] = useState<StoredCall>()
  const asked = useRef<string>()
  const steps = usePolled(job, (running, signal) => server('progress', { job: running }, signal))

  const onSubmit = (event: FormEvent): void => {
    event.preventDefault()
    if (!query.trim()) return
    // Another query takes the place of the running one. The same query again is a double click.
    if (query !== asked.current) task.cancel()
    asked.current = query
    task.run(async (signal) => {
      const id = Math.random().toString(36).slice(2)
      setCall(undefined)
      setJob(id)
      try {
        setCall(await server('search', { query, job: id }, signal))
      } finally {
        setJob((running) => (running === id ? undefined : running))
        void onSearched()
      }
    })
  }

  return (
    <section aria-label={words.tryIt}>
      <h3>{words.tryIt}</h3>
      <form className="wsv-control" onSubmit={onSubmit}>
        <Input
          aria-label={words.query}
          placeholder={words.queryHint}
          value={query}
          onChange={({ target: { value } }) => setQuery(() => value)}
        />
        {/* Stop never takes the place of Search, where the second click of a double click would land. */}
        {task.busy && (
          <Button size="sm" variant="outline" onClick={task.cancel}>
            {words.stop}
          </Button>
        )}
        <Button size="sm" variant="primary" type="submit" aria-busy={task.busy}>
          {words.search}
        </Button>
      </form>
      {task.busy && <Stages steps={steps ?? []} />}
      <Trouble message={task.error} />
      {call && <SearchView call={call} />}
    </section>
  )
}
