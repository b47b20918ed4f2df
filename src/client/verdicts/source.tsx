import type { ReactElement, ReactNode } from 'react'
import { gradeClaim, gradeLink } from '../../check/grades.ts'
import { describeJudge } from '../../messages/judge.ts'
import { describeSourceReason } from '../../messages/reasons.ts'
import type { Claim } from '../../types/claim.ts'
import type { Source, StoredSentences } from '../../types/report.ts'
import { isDropped } from '../../types/status.ts'
import { useLanguage } from '../language.ts'
import { GradeBadge } from './badge.tsx'
import { useWords } from './text.ts'

/** A link to a web page. Any other address, such as `javascript:`, stays text. */
export function Link({ url, children }: { readonly url: string; readonly children: ReactNode }): ReactElement {
  if (!/^https?:\/\//i.test(url)) return <>{children}</>
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  )
}

/** A source's title as a link, then its reason, site and date. A dropped link is struck out, and cannot be clicked. */
export function SourceHead({ source }: { readonly source: Source }): ReactElement {
  const words = useWords()
  const { url, title, citedTitle, status, publishedAt } = source
  const dropped = isDropped(status)
  // Whoever decides to open a link must see all of it.
  const showsUrl = !title || source.reasonCode === 'not-from-search'
  const site = dropped || showsUrl ? undefined : /\/\/([^/?#]+)/.exec(url)?.[1]
  const notes = [describeSourceReason(source, useLanguage()), site, publishedAt?.slice(0, 10)].filter(Boolean)
  const link = <Link url={url}>{showsUrl ? url : title}</Link>
  const hasOtherTitle = status === 'mismatch' && citedTitle !== undefined && citedTitle !== title
  return (
    <>
      {hasOtherTitle ? (
        <dl className="wsv-titles">
          <dt>{words.citedAs}</dt>
          <dd>{citedTitle}</dd>
          <dt>{words.realTitle}</dt>
          <dd>{link}</dd>
        </dl>
      ) : (
        <p>{dropped ? <s>{url}</s> : link}</p>
      )}
      {notes.length > 0 && <p className="wsv-aside">{notes.join(' · ')}</p>}
    </>
  )
}

/** The page's own words on a sentence, and what of the sentence it lacks. Where words alone gave `unsupported`, none are close. */
export function Evidence({ claim }: { readonly claim: Claim }): ReactElement {
  const words = useWords()
  const { support, evidence, missing = [], by, why, fix } = claim
  const isSettled = support === 'supported' || support === 'conflict'
  const notes = [
    support !== 'supported' && missing.length > 0 && words.missing(missing),
    by === 'model' && words.byModel,
  ]
  return (
    <>
      {why && <p>{words.why + why}</p>}
      {evidence && (support !== 'unsupported' || by === 'model') && (
        <blockquote className="wsv-quote">
          <span className="wsv-aside">{isSettled ? words.pageSays : words.closest}</span>
          {evidence}
        </blockquote>
      )}
      {fix && <p>{words.fix + fix}</p>}
      {notes.some(Boolean) && <p className="wsv-aside">{notes.filter(Boolean).join(' · ')}</p>}
    </>
  )
}

export function ClaimItem({ claim }: { readonly claim: Claim }): ReactElement {
  return (
    <div className="wsv-lines wsv-claim">
      <p>
        <GradeBadge grade={gradeClaim(claim)} /> {claim.text}
      </p>
      <Evidence claim={claim} />
    </div>
  )
}

/** What was not examined or is not listed, and which model judged. */
export function SentenceNotes({ stored }: { readonly stored: StoredSentences }): ReactElement {
  const words = useWords()
  const language = useLanguage()
  const { withoutSource = 0, omittedSentences = 0, judge } = stored
  return (
    <>
      {withoutSource > 0 && <p className="wsv-aside">{words.withoutSource(withoutSource)}</p>}
      {omittedSentences > 0 && <p className="wsv-aside">{words.omittedSentences(omittedSentences)}</p>}
      {judge && <p className="wsv-aside">{describeJudge(judge, language)}</p>}
    </>
  )
}

/** One source of a search: its verdict, its passage, and the sentences that cite it. */
export function SourceItem({ source }: { readonly source: Source }): ReactElement {
  const { status, reason, snippet } = source
  const claims = source.claims?.filter(({ support }) => support !== 'unchecked') ?? []
  const repeatsEvidence = claims.some(({ evidence }) => evidence && snippet?.includes(evidence.slice(0, 60)))
  // Another provider's source has no verdict at all.
  const hasVerdict = status !== 'unchecked' || reason !== undefined
  return (
    <li className={hasVerdict ? 'wsv-judged' : undefined}>
      {hasVerdict && <GradeBadge grade={gradeLink(source, 'answer')} />}
      <div className="wsv-lines">
        <SourceHead source={source} />
        {snippet && !isDropped(status) && !repeatsEvidence && <p className="wsv-snippet">{snippet}</p>}
        {claims.map((claim, index) => (
          <ClaimItem key={index} claim={claim} />
        ))}
      </div>
    </li>
  )
}
