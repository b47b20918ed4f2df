// Turns an engine's settings into what a search works with.
import { NO_LIMIT } from '../engines/freshness.ts'
import { SPECS, streamsByDefault } from '../engines/specs.ts'
import type { Engine } from '../engines/types.ts'
import type { Listed } from './catalogue.ts'
import { parseGroup, parseRow } from './rows.ts'
import { type ConfigOf, type EngineEntry, ENTRY, MAIN_ROW, type VerifiedConfig } from './schemas.ts'

/** Bocha's own provider gives its extract uncut, as far as eight of them fit into one result of the host. */
const BOCHA_SNIPPET_CHARS = 1800
const ENTRY_DEFAULTS = parseGroup(ENTRY, {}, MAIN_ROW, []).config
const GEMINI_DEFAULTS = parseRow('web-search-gemini', {}).config

// Inside `verified`, a row's own value applies where it is not the default; otherwise the shared one does.
// `isAlone` is true under the row's own provider, where the row's values always apply.

function bochaValues(row: ConfigOf<'web-search-bocha'>, shared: VerifiedConfig, isAlone: boolean): Partial<Engine> {
  return {
    count: row.count,
    summary: row.summary,
    freshness: isAlone || row.freshness !== NO_LIMIT ? row.freshness : shared.freshness,
    snippetMaxChars: isAlone && !row.verify ? BOCHA_SNIPPET_CHARS : shared.snippetMaxChars,
  }
}

function geminiValues(row: ConfigOf<'web-search-gemini'>, shared: VerifiedConfig, isAlone: boolean): Partial<Engine> {
  const length = (name: 'answerMaxChars' | 'snippetMaxChars'): number =>
    isAlone || row[name] !== GEMINI_DEFAULTS[name] ? row[name] : shared[name]
  return {
    resolveRedirects: row.resolveRedirects,
    resolveTimeoutMs: row.resolveTimeoutMs,
    includeAnswer: row.includeAnswer,
    freshness: isAlone ? NO_LIMIT : shared.freshness,
    answerMaxChars: length('answerMaxChars'),
    snippetMaxChars: length('snippetMaxChars'),
  }
}

/** For an engine whose settings have no wrong value. */
export function engineOf(listed: Listed, keys: readonly string[], shared: VerifiedConfig, isAlone: boolean): Engine {
  const entry = { ...ENTRY_DEFAULTS, ...listed.config } as EngineEntry
  const { spec, model } = entry
  const keyName = listed.key.apiKey ? undefined : listed.key.apiKeyEnv
  // Exa and Tavily go on without the key that was named for them, and the user should hear of that.
  const isPublicService = SPECS[spec].key === 'optional' && SPECS[spec].baseURL !== undefined
  const expectsKey = keyName !== undefined || listed.kind === 'built-in'
  return {
    id: listed.id,
    spec,
    baseURL: entry.baseURL ?? SPECS[spec].baseURL ?? '',
    model,
    keys,
    keyName,
    anonymous: isPublicService && expectsKey && keys.length === 0,
    isDefault: listed.kind === 'built-in',
    verify: entry.verify ?? (!isAlone && shared.verify),
    stream: entry.stream ?? streamsByDefault(spec, model),
    maxTokens: entry.maxTokens,
    maxUses: entry.maxUses,
    apiVersion: entry.apiVersion,
    freshness: shared.freshness,
    count: shared.maxSources,
    summary: true,
    resolveRedirects: true,
    resolveTimeoutMs: GEMINI_DEFAULTS.resolveTimeoutMs,
    includeAnswer: true,
    answerMaxChars: shared.answerMaxChars,
    snippetMaxChars: shared.snippetMaxChars,
    ...(spec === 'bocha' && bochaValues(listed.config as ConfigOf<'web-search-bocha'>, shared, isAlone)),
    ...(spec === 'cpa-messages' && geminiValues(listed.config as ConfigOf<'web-search-gemini'>, shared, isAlone)),
  }
}
