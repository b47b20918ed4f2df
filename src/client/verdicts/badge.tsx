import type { ReactElement, ReactNode } from 'react'
import { labelOf } from '../../messages/labels.ts'
import type { Grade, Severity } from '../../types/finding.ts'
import { useLanguage } from '../language.ts'

/** One entry of a row's tally, in words. */
export interface Tag {
  readonly text: string
  readonly severity: Severity
}

/** The host's colours. */
const TONES: Readonly<Record<Severity, string>> = {
  good: 'good',
  plain: 'plain',
  unchecked: 'muted',
  unclear: 'muted',
  unread: 'warning',
  warning: 'warning',
  error: 'bad',
}

export function Badge({
  severity,
  children,
}: {
  readonly severity: Severity
  readonly children: ReactNode
}): ReactElement {
  return (
    <span className="wsv-badge" data-tone={TONES[severity]}>
      {children}
    </span>
  )
}

export function GradeBadge({ grade }: { readonly grade: Grade }): ReactElement {
  return <Badge severity={grade.severity}>{labelOf(grade.finding, useLanguage())}</Badge>
}

export function Tally({ tags }: { readonly tags: readonly Tag[] }): ReactElement {
  return (
    <span className="wsv-tally">
      {tags.map(({ text, severity }) => (
        <Badge key={text} severity={severity}>
          {text}
        </Badge>
      ))}
    </span>
  )
}
