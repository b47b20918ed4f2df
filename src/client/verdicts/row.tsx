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

/** Each icon's name in the host, and its name from dsh 0.1.7 on. */
const ICONS = {
  globe: ['IconGlobeOutline14', 'IconGlobeOutlineRegular'],
  page: ['IconBrowseOutline16', 'IconBrowseOutlineRegular'],
  api: ['IconApiOutline14', 'IconApiOutlineRegular'],
  checklist: ['IconChecklistOutline14', 'IconChecklistOutlineRegular'],
} as const

type IconName = keyof typeof ICONS
type HostParts = Record<(typeof ICONS)[IconName][number], ComponentType<{ readonly size: number }>> & {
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
  const [early, later] = ICONS[name]
  const HostIcon = HOST_PARTS[early] ?? HOST_PARTS[later]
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
