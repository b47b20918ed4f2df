// What our parts read of the conversation that they stand in.

/** A message, a tool call or a slash command, as the host's page has it. */
export interface ConversationNode {
  readonly kind: string
  readonly seq?: number
  readonly messageId?: string
  readonly blocks?: readonly { readonly kind: string }[]
}

export interface SessionState {
  readonly blank?: boolean
  readonly composerPhase?: string
  readonly running?: boolean
  readonly nodes?: readonly ConversationNode[]
}

type Hook<State> = <Selected>(select: (state: State) => Selected) => Selected

/** What the host gives every part of a conversation. Later hosts keep the nodes apart, under `useChat`. */
export interface ConversationProps {
  readonly sessionId?: string
  readonly useSession?: Hook<SessionState>
  readonly useChat?: Hook<{ readonly legacy?: Pick<SessionState, 'nodes'> }>
}

/** The parts above the message box are also given the state itself. */
export interface DockProps extends ConversationProps {
  readonly session?: SessionState
}

/** The part is drawn again only when what it selects has changed. */
export function useNodes<Selected>(
  { useSession, useChat }: ConversationProps,
  select: (nodes: readonly ConversationNode[]) => Selected,
): Selected | undefined {
  // A host has a hook or lacks it for good, so each drawing makes the same calls.
  if (useChat) return useChat(({ legacy }) => select(legacy?.nodes ?? []))
  return useSession?.(({ nodes }) => select(nodes ?? []))
}
