import { escapeMarkup } from './escape.ts'
import { oneLine, phrase } from './sanitize.ts'

const MASK = '[key]'
/** A shorter key may well be a word or a number of the answer. */
const MIN_SECRET_LENGTH = 8
/** Local servers take any key, and their manuals suggest a name such as `lm-studio` or `not-needed`. */
const PLAIN_NAME = /^[a-z]+([-_.][a-z]+)?$/
const MAX_PLAIN_NAME_LENGTH = 12
/** Random letters soon give five consonants in a row, and words do not. */
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{5}/
const CREDENTIAL_WORD = /key|token|secret|passw|auth(?!or)|credential|signature|^(sk|sig|pwd?)\b/i
/** Vendors echo a key with its middle starred out. */
const PARTLY_MASKED = /(?<![\w-])[\w-]{2,64}\*{3,}[\w-]{0,64}/g
/** A parameter's value of this form is taken for a key, whatever the parameter is called. */
const LOOKS_RANDOM = /^sk-|^(?=.*\d)(?=.*[a-z])[\w.~+/=-]{20,}$/i
const QUOTED_CHARS = 200
/** Keys are hidden before the text is cut, so that no part of one is left at the cut. */
const REDACTED_CHARS = 4000

/** Whether a key can be told from ordinary text. Masking any other key would spoil real URLs, titles and quotes. */
function isDistinctive(key: string): boolean {
  if (key.length < MIN_SECRET_LENGTH) return false
  const isPlainName = key.length <= MAX_PLAIN_NAME_LENGTH && PLAIN_NAME.test(key) && !UNPRONOUNCEABLE.test(key)
  return !isPlainName || CREDENTIAL_WORD.test(key)
}

function redactText(text: string, keys: readonly string[]): string {
  // The longest goes first, since one key may hold another.
  const longestFirst = keys.filter(isDistinctive).toSorted((a, b) => b.length - a.length)
  let masked = text
  for (const key of longestFirst) masked = masked.replaceAll(key, MASK).replaceAll(encodeURIComponent(key), MASK)
  return masked
}

/** A copy of JSON data with the keys hidden in every string. */
export function redact<T>(data: T, keys: readonly string[]): T {
  if (keys.length === 0) return JSON.parse(JSON.stringify(data)) as T
  return JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    typeof value === 'string' ? redactText(value, keys) : value,
  ) as T
}

/** Whether a key was taken out of this URL. It is then no longer the URL that was cited, and must not be opened. */
export function wasRedacted(url: string): boolean {
  return url.includes(MASK) || url.includes(encodeURIComponent(MASK))
}

/** For what a vendor says in an error, where keys do get repeated: short, plain and half-hidden ones go too. */
export function redactError(text: string, keys: readonly string[]): string {
  let masked = redactText(text, keys)
  for (const key of keys) {
    const asWholeWord = new RegExp(`(?<!\\w)${key.replace(/\W/g, '\\$&')}(?!\\w)`, 'g')
    masked = masked.replace(asWholeWord, MASK)
  }
  return masked.replace(PARTLY_MASKED, MASK)
}

/** A vendor's words as one short line that holds no key, markup or closing quotation mark. */
export function quotable(text: string | undefined, keys: readonly string[]): string | undefined {
  if (!text) return undefined
  const keyless = redactError(oneLine(text.slice(0, REDACTED_CHARS)), keys)
  return phrase(escapeMarkup(keyless).replaceAll('"', "'"), QUOTED_CHARS)
}

function isKeyParameter(name: string, value: string): boolean {
  return value !== '' && (CREDENTIAL_WORD.test(name) || LOOKS_RANDOM.test(value))
}

/** An engine's keys, and those in its address: some gateways take theirs as `?key=…`. */
export function secretsOf(engine: { readonly baseURL: string; readonly keys: readonly string[] }): string[] {
  const parameters = [...(URL.parse(engine.baseURL)?.searchParams ?? [])]
  const inAddress = parameters.filter(([name, value]) => isKeyParameter(name, value)).map(([, value]) => value)
  return [...engine.keys, ...inAddress]
}

/** An API address that is safe to print. Parameters that are no keys, such as `api-version`, stay. */
export function redactAddress(address: string, keys: readonly string[] = []): string {
  const masked = address.replace(/(?<=[?&])([^=&#]*)=([^&#]*)/g, (pair: string, name: string, value: string) =>
    isKeyParameter(name, value) || keys.includes(value) ? `${name}=${MASK}` : pair,
  )
  return redactText(masked, keys)
}
