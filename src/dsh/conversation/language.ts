import type { Language } from '../../messages/wording.ts'
import type { Row } from '../bundle.ts'

interface PageLanguage {
  current: Language
  onChange?: () => void
}

const byHost = new WeakMap<object, PageLanguage>()

function entryOf({ host }: Row): PageLanguage {
  const entry = byHost.get(host) ?? { current: 'en' }
  byHost.set(host, entry)
  return entry
}

/** The language of the web page that was used last. English where there is none. */
export function languageOf(row: Row): Language {
  return entryOf(row).current
}

export function setLanguage(row: Row, language: Language): void {
  const entry = entryOf(row)
  if (entry.current === language) return
  entry.current = language
  entry.onChange?.()
}

/** There is one listener, which the next call replaces. */
export function onLanguageChange(row: Row, listener: (() => void) | undefined): void {
  entryOf(row).onChange = listener
}
