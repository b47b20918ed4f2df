import { z } from 'zod'
import type { Handlers } from '../settings-api/transport.ts'
import { setLanguage } from './language.ts'
import { loadMark, viewOf } from './mark-store.ts'
import { progressOf } from './progress.ts'
import type { PageEndpoints } from './protocol.ts'
import { checkRunOf } from './check-runs.ts'

export const HANDLERS: Handlers<PageEndpoints> = {
  mark: [
    z.object({ messageId: z.string() }),
    async (_, { messageId }) => ({ mark: await viewOf(await loadMark(messageId)) }),
  ],
  progress: [z.object({ job: z.string() }), async (_, { job }) => progressOf(job)],
  checkProgress: [
    z.object({ commandId: z.string() }),
    async (row, { commandId }) => {
      const run = checkRunOf(row, commandId)
      return { text: run?.textSoFar() ?? '', isLost: !run }
    },
  ],
  stopCheck: [
    z.object({ commandId: z.string() }),
    async (row, { commandId }) => {
      checkRunOf(row, commandId)?.stopper.abort()
      return {}
    },
  ],
  language: [
    z.object({ language: z.enum(['en', 'zh']) }),
    async (row, { language }) => {
      setLanguage(row, language)
      return {}
    },
  ],
}
