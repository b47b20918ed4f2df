import {
  type ButtonHTMLAttributes,
  type ComponentType,
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
  useId,
} from 'react'
import type { Change, FieldProblem, Saving } from '../../dsh/settings-api/protocol.ts'
import { describeFault } from '../../messages/problems.ts'
import type { Fault } from '../../types/config-problem.ts'
import { hostParts } from '../host-parts.ts'
import type { Task } from '../use-task.ts'
import { type Text, useText } from './text.ts'

export type Save = (change: Change) => Promise<Saving>

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  readonly variant?: 'primary' | 'ghost' | 'outline'
  readonly size?: 'md' | 'sm'
}
type DotState = 'done' | 'warning' | 'ongoing' | 'error'

interface HostParts {
  readonly Button: ComponentType<ButtonProps>
  readonly Input: ComponentType<InputHTMLAttributes<HTMLInputElement>>
  readonly StateDot: ComponentType<{ readonly state: DotState }>
}

/** The host's own parts, and plain elements for any that a version lacks. */
export const {
  Button = ({ variant: _, size: __, ...rest }: ButtonProps): ReactElement => <button type="button" {...rest} />,
  Input = (props: InputHTMLAttributes<HTMLInputElement>): ReactElement => <input {...props} />,
  StateDot = (): null => null,
} = hostParts<HostParts>()

export interface FieldProps {
  readonly name?: string
  readonly label: string
  readonly value: string
  readonly onChange: (value: string) => void
  readonly hint?: string
  readonly fault?: FieldProblem['fault']
  /** Value and label of each choice. With them the field is a list. */
  readonly options?: readonly (readonly [string, string])[]
  readonly input?: InputHTMLAttributes<HTMLInputElement>
  readonly autoFocus?: boolean
  /** Stands beside the control. */
  readonly children?: ReactNode
}

const REQUIRED_CODES = ['required', 'spec-required', 'address-required', 'model-required']

/** Faults whose general wording names a YAML setting have words of their own here. */
function faultBeside(label: string, fault: FieldProblem['fault'], text: Text): string {
  if (REQUIRED_CODES.includes(fault.code)) return text.required(label)
  if (fault.code in text.formFaults) return text.formFaults[fault.code as keyof Text['formFaults']]
  return text.problemIn(label, describeFault(fault as Fault, text.language))
}

export function Field(props: FieldProps): ReactElement {
  const { name, label, value, onChange, hint, fault, options, input, autoFocus, children } = props
  const text = useText()
  const id = useId()
  const shared = { id, name, value, autoFocus, 'aria-invalid': fault !== undefined, 'aria-describedby': `${id}-note` }
  return (
    <div className="wsv-field">
      <label htmlFor={id}>{label}</label>
      <div className="wsv-control">
        {options ? (
          <select {...shared} onChange={(event) => onChange(event.target.value)}>
            {options.map(([choice, name]) => (
              <option key={choice} value={choice}>
                {name}
              </option>
            ))}
          </select>
        ) : (
          <Input
            autoComplete="off"
            spellCheck={false}
            {...input}
            {...shared}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
        {children}
      </div>
      {fault ? (
        <p id={`${id}-note`} className="wsv-error" role="alert">
          {faultBeside(label, fault, text)}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} className="wsv-note">
            {hint}
          </p>
        )
      )}
    </div>
  )
}

export function Trouble({ message }: { readonly message?: string }): ReactElement | null {
  return message ? (
    <p className="wsv-error" role="alert">
      {message}
    </p>
  ) : null
}

/** Focus starts on the harmless choice. */
export function Confirm({
  question,
  yes,
  onYes,
  onNo,
}: {
  readonly question: string
  readonly yes: string
  readonly onYes: () => void
  readonly onNo: () => void
}): ReactElement {
  const text = useText()
  return (
    <div className="wsv-confirm" role="alertdialog" aria-label={question}>
      <p>{question}</p>
      <div className="wsv-actions">
        <Button size="sm" variant="outline" autoFocus onClick={onNo}>
          {text.cancel}
        </Button>
        <Button size="sm" variant="primary" onClick={onYes}>
          {yes}
        </Button>
      </div>
    </div>
  )
}

interface TaskButtonProps {
  readonly task: Task
  readonly label: string
  readonly onStart: () => void
  readonly size?: ButtonProps['size']
}

/** Starts a task, and is its Stop while it runs. The second click of a double click does neither. */
export function TaskButton({ task, label, onStart, size = 'sm' }: TaskButtonProps): ReactElement {
  const text = useText()
  const onClick = ({ detail: clicks }: { readonly detail: number }): void => {
    if (clicks > 1) return
    if (task.busy) task.cancel()
    else onStart()
  }
  return (
    <Button size={size} variant="outline" onClick={onClick}>
      {task.busy ? text.stop : label}
    </Button>
  )
}

interface OverrideNoteProps {
  readonly note: string
  /** Tells several Undo buttons apart for a screen reader. */
  readonly undoLabel?: string
  readonly onUndo: () => void
}

/** Says that something saved on this page hides what the YAML says. */
export function OverrideNote({ note, undoLabel, onUndo }: OverrideNoteProps): ReactElement {
  const text = useText()
  return (
    <p className="wsv-note wsv-override">
      {note}{' '}
      <button type="button" className="wsv-link" aria-label={undoLabel} onClick={onUndo}>
        {text.undo}
      </button>
    </p>
  )
}
