// The settings page's calls, through its own browser-side client, to the real settings and credentials services.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { expect } from 'vitest'
import { serverOf } from '../../src/client/server.ts'
import { readProfile } from '../../src/config/profile.ts'
import { resolveSettings } from '../../src/config/settings.ts'
import { startHost } from './host.mjs'

/** Every key in these tests starts so, and no answer to the browser may hold one. */
export const SECRET = 'secret-key'
export const keyOf = (name) => `${SECRET}-${name}`
export const GATEWAY = { id: 'gateway', spec: 'responses-web-search', baseURL: 'https://gateway.example', model: 'm' }

const overTheWire = (value) => JSON.parse(JSON.stringify(value))

/** The connection of dsh 0.1.0: its server side, and its browser side. */
function ownChannel() {
  const channels = new Map()
  return {
    server: { rpc: { handle: (channel, handler, policy) => channels.set(channel, { handler, policy }) } },
    browser: {
      rpc: {
        call: (channel, name, payload, signal) => channels.get(channel).handler(name, overTheWire(payload), signal),
      },
    },
    channels,
  }
}

/** What a person can do on the page. Each action works on the state as it is now, unless given an older one. */
export function pageOn(browser) {
  const server = serverOf(() => browser)
  const call = async (name, payload = {}, signal) => {
    const answer = overTheWire(await server(name, payload, signal))
    expect(JSON.stringify(answer)).not.toContain(SECRET)
    return answer
  }
  const state = () => call('state')
  const save = (change) => call('save', change)
  /** Answers the server's question with yes. */
  const agree = async (change) => {
    const answer = await save(change)
    return answer.kind === 'ask' ? save({ ...change, agreed: answer.receivers }) : answer
  }
  const engine = async (id, seen) => {
    const { used, unused } = seen ?? (await state())
    return [...used, ...unused].find((each) => each.id === id)
  }
  const of = async (id, seen) => {
    const { ref, revision } = await engine(id, seen)
    return { ref, revision }
  }
  return {
    call,
    state,
    save,
    of,
    engine,
    order: async () => (await state()).used.map(({ id }) => id),
    add: (fields, key, more) => save({ kind: 'engine', fields, key, ...more }),
    edit: async (id, fields, { seen, ...more } = {}) =>
      save({ kind: 'engine', of: await of(id, seen), fields, ...more }),
    remove: async (id, seen) => agree({ kind: 'remove', of: await of(id, seen) }),
    use: async (id) => agree({ kind: 'use', of: await of(id) }),
    undo: async (id) => agree({ kind: 'undo-engine', of: await of(id) }),
    async reorder(ids, seen) {
      const { used } = seen ?? (await state())
      const order = ids.map((id) => used.find((each) => each.id === id).ref)
      return save({ kind: 'order', seen: used.map(({ ref }) => ref), order })
    },
    setOptions: async (values, seen) => save({ kind: 'options', values, seen: (seen ?? (await state())).options }),
    async fixAll() {
      for (;;) {
        const fixable = (await state()).problems.find(({ canFix }) => canFix)
        if (!fixable) return
        const { row, path } = fixable.problem
        expect(await agree({ kind: 'fix', row, path })).toEqual({ kind: 'saved' })
      }
    },
  }
}

export async function openPage(verified = {}, { provider = 'verified', rows, services, ...options } = {}) {
  const connection = ownChannel()
  const host = await startHost(
    provider,
    { verified, bocha: {}, gemini: {}, ...rows },
    { ...options, services: { connection: connection.server, ...services } },
  )
  const file = (name) => (existsSync(join(host.home, name)) ? readFileSync(join(host.home, name), 'utf8') : '')
  const yaml = (name) => (file(name) ? parse(file(name)) : {})
  return {
    ...host,
    ...pageOn(connection.browser),
    channels: connection.channels,
    file,
    saved: () => yaml('settings.yaml')['web-search-verified'] ?? {},
    credentials: () => yaml('.credentials.yaml'),
    /** Edits the patch file. */
    write: (config, row = 'verified') => host.update(row, { config }),
  }
}

/** The settings of a dsh home, as `--dsh web` reads them. */
export function settingsIn(home) {
  return resolveSettings(readProfile('web', { DSH_HOME: home }), { by: 'order' })
}

/** Searches once, and gives what each server received. Every engine fails, so that all are asked. */
export async function deliveries(host, webs) {
  for (const web of webs) web.requests.length = 0
  await host.search().catch(() => {})
  return webs.flatMap((web) =>
    web.requests.map(({ headers, json }) => ({
      address: web.url,
      key: headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', ''),
      model: json?.model,
    })),
  )
}

/** The fields and codes of a refusal. */
export const faults = ({ problems }) => problems.map(({ field, fault }) => `${field} ${fault.code}`)
