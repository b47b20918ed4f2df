// The forms that a text setting can be held to.
import { isIP } from 'node:net'
import { FRESHNESS_FORMS, parseFreshness } from '../engines/freshness.ts'
import { ENTRY_SPECS, SPECS, type SpecName } from '../engines/specs.ts'
import { parseDomain } from '../text/domains.ts'
import type { WrongValue } from '../types/config-problem.ts'
import { nearest, unlessKey } from './problems.ts'

/** Gives a text setting in its clean form, or what is wrong with it. */
export type Format = (typed: string) => string | WrongValue

/** A name this long, in lower case and with digits, is a key that was pasted in place of its name. */
const MIN_PASTED_KEY_CHARS = 20
/** Some YAML readers turn `off` into false, and people write `no` for it. */
const WORDS_FOR_OFF = ['false', 'no', 'none', '0']

export const baseURL: Format = (pasted) => {
  // An address that is pasted after a typed https:// has two schemes.
  const typed = pasted.replace(/^(https?:\/\/)+(?=https?:\/\/)/i, '')
  const url = URL.parse(typed)
  if (!url || !/^https?:\/\/\S+$/i.test(typed)) return { code: 'url' }
  if (url.username || url.password) return { code: 'url-password' }
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}${url.search}`
}

export const proxy: Format = (typed) => {
  const hasScheme = typed.includes('://')
  const hasPort = /:\d+\/?$/.test(typed)
  // Without either, any word would pass for a host name.
  if (!hasScheme && !hasPort) return { code: 'proxy' }
  const url = URL.parse(hasScheme ? typed.replace(/^socks5h:/i, 'socks5:') : `http://${typed}`)
  return url?.hostname && /^(https?|socks5):$/.test(url.protocol) ? url.href : { code: 'proxy' }
}

export const spec: Format = (typed) => {
  const name = typed.toLowerCase().replace(/[\s_]+/g, '-')
  if (!Object.hasOwn(SPECS, name)) {
    return { code: 'spec', typed: unlessKey(typed), meant: nearest(name, ENTRY_SPECS), specs: ENTRY_SPECS }
  }
  const ownRow = SPECS[name as SpecName].row
  return ownRow ? { code: 'spec-has-row', typed, ownRow } : name
}

export const apiKeyEnv: Format = (typed) => {
  const name = typed.replace(/^\$\{?(\w+)\}?$/, '$1')
  const couldBeKey = name.length >= MIN_PASTED_KEY_CHARS && /[a-z]/.test(name) && /\d/.test(name)
  return /^[A-Za-z_]\w*$/.test(name) && !couldBeKey ? name : { code: 'key-name' }
}

function isRange(typed: string): boolean {
  const [, address = '', bits = ''] = /^(.+)\/(\d+)$/.exec(typed) ?? []
  const family = isIP(address)
  return family !== 0 && Number(bits) <= (family === 4 ? 32 : 128)
}

export const host: Format = (typed) => {
  if (isIP(typed) || isRange(typed)) return typed
  const url = URL.parse(typed.includes('://') ? typed : `http://${typed.replace(/^\*?\./, '')}`)
  const isBareHost = url?.pathname === '/' && !url.hostname.includes('*')
  return isBareHost ? url.hostname : { code: 'host', typed: unlessKey(typed) }
}

export const domain: Format = (typed) => parseDomain(typed) ?? { code: 'domain', typed: unlessKey(typed) }

export const freshness: Format = (typed) =>
  parseFreshness(typed) ?? { code: 'freshness', typed: unlessKey(typed), forms: FRESHNESS_FORMS }

export const id: Format = (typed) => (/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u.test(typed) ? typed : { code: 'id' })

export function oneOf(choices: readonly string[]): Format {
  return (typed) => {
    const word = typed.toLowerCase()
    const choice = WORDS_FOR_OFF.includes(word) ? 'off' : word
    return choices.includes(choice) ? choice : { code: 'choice', choices }
  }
}
