// The plugin in dsh's web page: the settings page, the cards of our tools and the mark on a reply.
import { type ComponentType, type ReactElement, useSyncExternalStore } from 'react'
import type { ConversationEndpoints } from '../dsh/conversation/protocol.ts'
import type { Endpoints } from '../dsh/settings-api/protocol.ts'
import { Boundary } from './boundary.tsx'
import { LanguageContext, languageOf } from './language.ts'
import { type Connection, serverOf } from './server.ts'
import { SettingsSection } from './settings/section.tsx'
import { textFor } from './settings/text.ts'
import { hostViewOf, type SlotOptions, type Slots } from './slots.ts'
import { CHECK_COMMAND, CheckCard, CheckInNewConversation } from './verdicts/check-card.tsx'
import { ReadCard } from './verdicts/read-card.tsx'
import { ReplyMark } from './verdicts/reply-mark.tsx'
import { ReplyProgress } from './verdicts/reply-progress.tsx'
import { SearchCard } from './verdicts/search-card.tsx'
import { type NoticeProps, withSentBackRow } from './verdicts/sent-back.tsx'
import { ServerContext } from './verdicts/server.ts'
import { VERDICT_STYLES } from './verdicts/styles.ts'
import { wordsIn } from './verdicts/text.ts'

const ID = 'web-search-verified'
/** Of the entries for one key, the host draws that with the lowest priority. Its own have 0. */
const BEFORE_THE_HOSTS = -1

interface Locale {
  getSnapshot?(): { readonly active?: string }
  subscribe?(listener: () => void): () => void
}

/** What we use of the host's client context. Any of it may be missing on another version. */
interface ClientContext {
  get(name: 'connection'): Connection | undefined
  get(name: 'locale'): Locale | undefined
  inject(services: readonly string[], callback: (scope: ClientContext) => void): void
  effect(setUp: () => () => void): void
  on(event: 'connection/reset', listener: () => void): void
  readonly slots: Slots
}

/**
 * No `inject` is exported, and each part has a scope of its own. A missing service or a throw outside a scope would
 * replace the whole page with an error.
 */
export function apply(ctx: ClientContext): void {
  const server = serverOf<Endpoints & ConversationEndpoints>(() => ctx.get('connection'))
  const locale = (): string =>
    ctx.get('locale')?.getSnapshot?.().active ?? (document.documentElement.lang || navigator.language)
  const onLocaleChange = (listener: () => void): (() => void) =>
    ctx.get('locale')?.subscribe?.(listener) ?? (() => undefined)

  function entryOf<Props extends object>(Part: ComponentType<Props>): ComponentType<Props> {
    return function Entry(props: Props): ReactElement {
      const language = languageOf(useSyncExternalStore(onLocaleChange, locale))
      return (
        <LanguageContext.Provider value={language}>
          <ServerContext.Provider value={server}>
            <Boundary fallback={wordsIn(language).cardBroken}>
              <Part {...props} />
            </Boundary>
          </ServerContext.Provider>
        </LanguageContext.Provider>
      )
    }
  }

  function addToSlot<Props extends object>(options: SlotOptions, Part: ComponentType<Props>): void {
    ctx.inject(['slots'], ({ slots }) => slots.inject(options.name, () => slots.register(options, entryOf(Part))))
  }

  function Settings(): ReactElement {
    const language = useSyncExternalStore(onLocaleChange, locale)
    return (
      <Boundary fallback={textFor(language).broken}>
        <SettingsSection server={server} language={language} />
      </Boundary>
    )
  }

  addToSlot({ name: 'settings.section', id: ID, order: 35, label: () => textFor(locale()).nav }, Settings)
  addToSlot({ name: 'tool.call.toolview', key: 'web_search', priority: BEFORE_THE_HOSTS }, SearchCard)
  addToSlot({ name: 'tool.call.toolview', key: 'read_page' }, ReadCard)
  addToSlot({ name: 'conversation.chat.assistant-actions', id: ID, order: 100 }, ReplyMark)
  addToSlot({ name: 'conversation.chat.commandview', key: CHECK_COMMAND }, CheckCard)
  addToSlot({ name: 'conversation.input.dock', id: ID, order: 100 }, CheckInNewConversation)
  addToSlot({ name: 'conversation.input.dock', id: `${ID}-reply`, order: 101 }, ReplyProgress)

  // The host has one view for the notices of all plugins. Ours takes its place, and hands it those of the others.
  ctx.inject(['slots'], ({ slots }) => {
    const place = { name: 'conversation.chat.node', key: 'context' }
    slots.inject(place.name, () => {
      const hosts = hostViewOf<NoticeProps>(slots, place)
      if (!hosts) return () => undefined
      const options = { ...place, priority: BEFORE_THE_HOSTS, locale: hosts.locale }
      return slots.register(options, entryOf(withSentBackRow(hosts.component)))
    })
  })

  ctx.inject(['slots'], (scope) => {
    scope.effect(() => {
      const style = document.head.appendChild(document.createElement('style'))
      style.textContent = VERDICT_STYLES
      return () => style.remove()
    })
  })

  // Only the page knows its language, and the server side words a correction's summary and `/search-check`.
  ctx.inject(['connection', 'locale'], (scope) => {
    const tell = (): void => void server('language', { language: languageOf(locale()) }).catch(() => undefined)
    tell()
    scope.on('connection/reset', tell)
    scope.effect(() => onLocaleChange(tell))
    // Of two pages in different languages, the one in use decides.
    scope.effect(() => {
      window.addEventListener('focus', tell)
      return () => window.removeEventListener('focus', tell)
    })
  })
}
