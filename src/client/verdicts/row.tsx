// The folding row of a conversation, from the host's own parts where it has them.
import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react'
import { hostParts } from '../host-parts.ts'
import { StateDot } from '../settings/parts.tsx'
import { type Tag, Tally } from './badge.tsx'
import { useWords } from './text.ts'

interface DisclosureProps {
  readonly icon: ReactNode
  readonly title: string
  readonly titleClassName: string
  readonly open: boolean
  readonly expandable: boolean
  readonly expandOnRowClick: boolean
  readonly keepContentWhenOpen: boolean
  readonly onToggle: () => void
  readonly collapsedContent: ReactNode
  readonly children: ReactNode
}

type IconName = 'IconGlobeOutline14' | 'IconBrowseOutline16' | 'IconApiOutline14' | 'IconChecklistOutline14'
type HostParts = Record<IconName, ComponentType<{ readonly size: number }>> & {
  readonly DisclosureRow: ComponentType<DisclosureProps>
}

function PlainDisclosure({ title, open, onToggle, collapsedContent, children }: DisclosureProps): ReactElement {
  return (
    <div>
      <button type="button" className="wsv-plain-row" aria-expanded={open} onClick={onToggle}>
        {title}
        {collapsedContent}
      </button>
      {open && children}
    </div>
  )
}

const HOST_PARTS = hostParts<HostParts>()
const Disclosure = HOST_PARTS.DisclosureRow ?? PlainDisclosure

export function Icon({ name }: { readonly name: IconName }): ReactElement | null {
  const HostIcon = HOST_PARTS[name]
  return HostIcon ? <HostIcon size={14} /> : null
}

interface RowProps {
  readonly icon: IconName
  readonly title: string
  readonly summary: string
  readonly tags?: readonly Tag[]
  /** Any state but `done` puts a coloured dot in the icon's place. */
  readonly state: 'done' | 'ongoing' | 'warning' | 'error'
  readonly startsOpen?: boolean
  /** Opens the host's view of the call as the agent had it. */
  readonly inspect?: () => void
  readonly children?: ReactNode
}

export function Row({ icon, title, summary, tags = [], state, startsOpen, inspect, children }: RowProps): ReactElement {
  const words = useWords()
  const [open, setOpen] = useState(startsOpen === true)
  const expandable = Boolean(children)
  return (
    <div className="wsv-row" data-state={state}>
      <Disclosure
        icon={state === 'done' ? <Icon name={icon} /> : <StateDot state={state} />}
        title={title}
        titleClassName="wsv-row-title"
        open={open && expandable}
        expandable={expandable}
        expandOnRowClick
        keepContentWhenOpen
        onToggle={() => setOpen(!open)}
        collapsedContent={
          <>
            {summary && <span className="wsv-row-summary">{summary}</span>}
            <Tally tags={tags} />
          </>
        }
      >
        {children}
        {inspect && (
          <button type="button" className="wsv-inspect" onClick={inspect}>
            {words.inspect}
          </button>
        )}
      </Disclosure>
    </div>
  )
}
