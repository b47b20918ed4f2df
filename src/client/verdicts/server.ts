import { createContext, useContext, useEffect, useState } from 'react'
import type { ConversationEndpoints } from '../../dsh/conversation/protocol.ts'
import { type Server, Unreachable } from '../server.ts'

/** The host's calls have one answer each, so progress has to be asked for. */
const POLL_MS = 300
/** After a failed call, as while dsh restarts. */
const RETRY_MS = 3000

export const ServerContext = createContext<Server<ConversationEndpoints>>(() => Promise.reject(new Unreachable()))

export function useServer(): Server<ConversationEndpoints> {
  return useContext(ServerContext)
}

/** The latest answer of `ask`, which is repeated while there is a `job`, and until an answer `isLast`. */
export function usePolled<Answer>(
  job: string | undefined,
  ask: (job: string, signal: AbortSignal) => Promise<Answer>,
  isLast: (answer: Answer) => boolean = () => false,
): Answer | undefined {
  const [latest, setLatest] = useState<{ readonly job: string; readonly answer: Answer }>()
  useEffect(() => {
    if (job === undefined) return undefined
    const controller = new AbortController()
    const poll = async (): Promise<void> => {
      while (!controller.signal.aborted) {
        const answer = await ask(job, controller.signal).catch(() => undefined)
        if (answer !== undefined) setLatest({ job, answer })
        if (answer !== undefined && isLast(answer)) return
        await new Promise((resolve) => setTimeout(resolve, answer === undefined ? RETRY_MS : POLL_MS))
      }
    }
    void poll()
    return () => controller.abort()
  }, [job])
  return latest?.job === job ? latest?.answer : undefined
}
