import { z } from 'zod'
import type { Handlers } from '../settings-api/transport.ts'
import { setLanguage } from './language.ts'
import { loadMark, viewOf } from './mark-store.ts'
import type { PageEndpoints } from './protocol.ts'

export const HANDLERS: Handlers<PageEndpoints> = {
  mark: [
    z.object({ messageId: z.string() }),
    async (_, { messageId }) => ({ mark: await viewOf(await loadMark(messageId)) }),
  ],
  language: [
    z.object({ language: z.enum(['en', 'zh']) }),
    async (row, { language }) => {
      setLanguage(row, language)
      return {}
    },
  ],
}
