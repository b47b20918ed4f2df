import type { ReactElement } from 'react'
import type { EngineView } from '../../dsh/settings-api/protocol.ts'
import { describeFailure, remedyOnPage } from '../../messages/failures.ts'
import { labelOf } from '../../messages/labels.ts'
import type { EngineTest, Detection } from '../../search/engine-test.ts'
import { type Failure, FAILURE_KINDS, type FailureKind } from '../../types/failure.ts'
import type { Status } from '../../types/status.ts'
import { type Text, useText } from './text.ts'

function outcomeOf({ failure, ms, proof, statuses = {} }: EngineTest, text: Text): string {
  if (failure) return text.failed(describeFailure(failure, text.language))
  const counts = Object.entries(statuses).map(([status, count]) =>
    text.count(count, labelOf(status as Status, text.language)),
  )
  return text.passed((ms / 1000).toFixed(1), proof, counts)
}

/** The failures that the fields of an engine's form can fix. */
const FORM_KINDS: readonly FailureKind[] = ['missing-key', 'auth', 'bad-request', 'no-search']

/** `card` is the engine on whose card the remedy stands. There its form is closed, or it has none. */
export function remedyFor(failure: Failure, text: Text, card?: EngineView): string {
  const remedy = remedyOnPage(failure, text.language)
  if (!card || card.kind === 'built-in' || !FORM_KINDS.includes(FAILURE_KINDS[failure.code])) return remedy
  return text.underEdit(remedy)
}

export function CheckResult({ check, card }: { readonly check: EngineTest; readonly card?: EngineView }): ReactElement {
  const text = useText()
  return (
    <p role="status" className={check.pass ? 'wsv-good' : 'wsv-error'}>
      {outcomeOf(check, text)}
      {check.failure && `\n${remedyFor(check.failure, text, card)}`}
    </p>
  )
}

/** Most protocols are bound to fail, so only a failure that they all share gets a remedy. */
export function DetectionResult({ detection }: { readonly detection: Detection }): ReactElement {
  const text = useText()
  const { best, checks } = detection
  const failure = checks[0]?.failure
  const isShared = !best && failure && checks.every((check) => check.failure?.code === failure.code)
  const isAboutProtocol = failure?.code === 'no-search' || failure?.code === 'request-rejected'
  return (
    <details className="wsv-more" open={!best}>
      <summary role="status" className={best ? 'wsv-good' : 'wsv-error'}>
        {best ? text.detected(best) : text.notDetected}
      </summary>
      {!best && (
        <p className="wsv-error">
          {isShared && !isAboutProtocol ? remedyOnPage(failure, text.language) : text.detectRemedy}
        </p>
      )}
      {checks.map((check) => (
        <p key={check.spec} className="wsv-note">
          <code>{check.spec}</code> {outcomeOf(check, text)}
        </p>
      ))}
    </details>
  )
}
