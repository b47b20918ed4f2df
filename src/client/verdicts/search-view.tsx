import type { ReactElement } from 'react'
import type { StoredCall, StoredSearch } from '../../dsh/stored/types.ts'
import { describeSearchWarning } from '../../messages/search-warnings.ts'
import type { Source } from '../../types/report.ts'
import type { Warning } from '../../types/warning.ts'
import { useLanguage } from '../language.ts'
import { Answer } from './answer.tsx'
import { FailureView, Remedy } from './failure.tsx'
import { ClaimItem, SentenceNotes, SourceItem } from './source.tsx'
import { useWords } from './text.ts'

function WarningView({ warning, engine }: { readonly warning: Warning; readonly engine?: string }): ReactElement {
  return (
    <div className="wsv-lines">
      <p className="wsv-caution">{describeSearchWarning(warning, useLanguage())}</p>
      {warning.code === 'no-search-proof' && engine && <Remedy failure={{ code: 'no-search', engine }} />}
    </div>
  )
}

function SourceList({ label, sources }: { readonly label: string; readonly sources: readonly Source[] }): ReactElement {
  return (
    <ul aria-label={label}>
      {sources.map((source, index) => (
        <SourceItem key={index} source={source} />
      ))}
    </ul>
  )
}

function SearchPart({ search, heading }: { readonly search: StoredSearch; readonly heading?: string }): ReactElement {
  const words = useWords()
  const { answer, sources, unlisted = [], dropped, engine } = search
  const otherSentences = search.otherSentences?.filter(({ support }) => support !== 'unchecked') ?? []
  // The dropped links have a list of their own.
  const warnings = search.warnings.filter(({ code }) => code !== 'links-dropped' || dropped.length === 0)
  return (
    <section>
      {heading && <h4 className="wsv-query">{heading}</h4>}
      {warnings.map((warning, index) => (
        <WarningView key={index} warning={warning} engine={engine} />
      ))}
      {answer && <Answer text={answer} />}
      {sources.length > 0 && <SourceList label={words.sources} sources={sources} />}
      {search.truncated && <p className="wsv-aside">{words.listCut(sources.length)}</p>}
      {unlisted.length > 0 && <h5>{words.unlisted}</h5>}
      {unlisted.length > 0 && <SourceList label={words.unlisted} sources={unlisted} />}
      {dropped.length > 0 && <h5>{words.dropped}</h5>}
      {dropped.length > 0 && <SourceList label={words.dropped} sources={dropped} />}
      {otherSentences.length > 0 && <h5>{words.otherSentences}</h5>}
      {otherSentences.map((claim, index) => (
        <ClaimItem key={index} claim={claim} />
      ))}
      {answer && <SentenceNotes stored={search} />}
      {engine && <p className="wsv-aside">{words.answeredBy(engine, search.cached === true, search.elapsedMs)}</p>}
    </section>
  )
}

function isEmpty({ answer, engine, sources, warnings }: StoredSearch): boolean {
  return !answer && !engine && sources.length === 0 && warnings.length === 0
}

/** All that a search gave, or why it failed. The card and Try a query both show this. */
export function SearchView({ call }: { readonly call: StoredCall }): ReactElement {
  const words = useWords()
  const { failure, failedQuery, cutTo } = call
  const searches = call.searches.filter((search) => !isEmpty(search))
  return (
    <div className="wsv-verdicts">
      {failedQuery && <p>{words.failedQuery(failedQuery)}</p>}
      {failure && <FailureView failure={failure} />}
      {!failure && searches.length === 0 && <p className="wsv-aside">{words.noSources}</p>}
      {searches.map((search, index) => (
        <SearchPart
          key={index}
          search={search}
          heading={searches.length > 1 ? (search.query ?? words.sources) : undefined}
        />
      ))}
      {cutTo !== undefined && <p className="wsv-aside">{words.mergedCut(cutTo)}</p>}
    </div>
  )
}
