import type { ReactElement } from 'react'
import { CHECK_STATES } from '../../messages/conversation.ts'
import type { Severity } from '../../types/finding.ts'
import { Button } from '../settings/parts.tsx'
import { Badge } from './badge.tsx'
import { type ConversationNode, type DockProps, useNodes } from './conversation.ts'
import { Row } from './row.tsx'
import { usePolled, useServer } from './server.ts'
import { useWords } from './text.ts'

export const CHECK_COMMAND = 'search-check'

const SEVERITY_BY_STATE: ReadonlyMap<string, Severity> = new Map(
  Object.values(CHECK_STATES).flatMap(({ pass, fail, wait }): [string, Severity][] => [
    [pass, 'good'],
    [fail, 'error'],
    [wait, 'unchecked'],
  ]),
)

/** A slash command as the host's page has it. */
interface CommandNode extends ConversationNode {
  readonly commandId: string
  readonly name: string | null
  readonly args: string | null
  /** Null while it runs. */
  readonly outcome: { readonly kind: 'success' | 'error'; readonly text?: string } | null
}

/** An engine's line starts with its state, which is drawn as a badge. */
function CheckLine({ line }: { readonly line: string }): ReactElement {
  const [state = ''] = line.split(' ', 1)
  const severity = SEVERITY_BY_STATE.get(state)
  return (
    <p className="wsv-text">
      {severity && <Badge severity={severity}>{state}</Badge>}
      {severity ? line.slice(state.length) : line}
    </p>
  )
}

/** The row of `/search-check`. It starts open, and while the command runs it says how far each engine is. */
export function CheckCard({ node }: { readonly node: CommandNode }): ReactElement {
  const words = useWords()
  const server = useServer()
  const { commandId, outcome } = node
  const progress = usePolled(
    outcome ? undefined : commandId,
    (_, signal) => server('checkProgress', { commandId }, signal),
    ({ isLost }) => isLost,
  )
  const isRunning = !outcome && !progress?.isLost
  const soFar = isRunning ? progress?.text || words.checking : words.checkLost
  const text = outcome ? (outcome.text ?? '') : soFar
  const finalState = outcome?.kind === 'success' ? 'done' : 'error'
  const stop = (): void => void server('stopCheck', { commandId }).catch(() => undefined)
  return (
    <Row
      icon="api"
      title={CHECK_COMMAND}
      summary={node.args?.trim() ?? ''}
      state={isRunning ? 'ongoing' : finalState}
      startsOpen
    >
      <div className="wsv-verdicts">
        <div className="wsv-lines" role="status">
          {text.split('\n').map((line, index) => (
            <CheckLine key={index} line={line} />
          ))}
        </div>
        {isRunning && (
          <div>
            <Button size="sm" variant="outline" onClick={stop}>
              {words.stop}
            </Button>
          </div>
        )}
      </div>
    </Row>
  )
}

function isCheck(node: ConversationNode): node is CommandNode {
  return node.kind === 'command' && 'name' in node && node.name === CHECK_COMMAND
}

/** A new conversation draws no rows until its first message. There the latest check stands above the message box. */
export function CheckInNewConversation(props: DockProps): ReactElement | null {
  const { composerPhase, blank } = props.session ?? {}
  const isNew = composerPhase === undefined ? blank : composerPhase === 'blank'
  const node = useNodes(props, (nodes) => (isNew ? nodes.findLast(isCheck) : undefined))
  if (!node) return null
  return (
    <div className="wsv-dock">
      <CheckCard key={node.commandId} node={node} />
    </div>
  )
}
