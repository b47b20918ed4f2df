import type { Context } from '@deepseek-ai/cordis'
import { CONVERSATION_WORDS } from '../../messages/conversation.ts'
import type { Row } from '../bundle.ts'
import { service } from '../host/host.ts'
import { startCheckRun } from './check-runs.ts'
import { languageOf, onLanguageChange } from './language.ts'

/** Registers `/search-check`, and again whenever its description needs another language. */
export function offerCheckCommand(scope: Context, row: Row): void {
  let unregister: (() => void) | undefined
  const offer = (): void => {
    const words = CONVERSATION_WORDS[languageOf(row)]
    unregister?.()
    unregister = service(scope, 'commands')?.register?.({
      name: 'search-check',
      description: words.checkDescription,
      input: { hint: words.checkHint },
      async handler(call) {
        const run = startCheckRun(row, call.commandId)
        return (await import('./search-check.ts')).searchCheck(row, call, run)
      },
    })
  }
  offer()
  onLanguageChange(row, offer)
  scope.effect(() => () => onLanguageChange(row, undefined))
}
