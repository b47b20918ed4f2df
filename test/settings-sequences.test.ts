// Random sequences of edits, on the page and in the YAML, against the real settings and credentials services.
// After each step a search goes to real servers. SEQUENCES=80 plays more of them.
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { serve } from './rig/core.mjs'
import { deliveries, keyOf, openPage, SECRET } from './rig/settings-page.mjs'

const SEQUENCES = Number(process.env.SEQUENCES ?? 8)
const CHAT_KEY = keyOf('chat')
const GEMINI = 'cpa-gemini'
const SPEC = 'responses-web-search'
const OTHER_SPEC = 'anthropic-web-search'

const pick = fc.nat(99)
// Few names and servers, so that they meet often. The last two names would make the same key name.
const name = fc.constantFrom('gateway', '网关', 'my gw', 'my-gw')
const nameOrGemini = fc.constantFrom('gateway', '网关', 'my gw', 'my-gw', GEMINI)
const server = fc.nat(2)
const keyAs = fc.constantFrom('apiKey', 'api_key', 'own name', 'chat key', 'none')
const change = fc.subarray(['id', 'model', 'baseURL', 'key'], { minLength: 1 })
const stepOf = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields })
const write = stepOf('write', { id: nameOrGemini, server, keyAs })
const step = fc.oneof(
  { weight: 4, arbitrary: stepOf('add', { id: nameOrGemini, server }) },
  { weight: 8, arbitrary: stepOf('edit', { pick, change, id: name, server, agrees: fc.boolean() }) },
  { weight: 6, arbitrary: stepOf('rewrite', { pick, server, keyAs }) },
  ...['remove', 'use', 'undo', 'reorder', 'delete'].map((kind) => ({ weight: 1, arbitrary: stepOf(kind, { pick }) })),
  { weight: 3, arbitrary: stepOf('rename', { pick, id: name }) },
  { weight: 2, arbitrary: stepOf('respec', { pick, dropsId: fc.boolean() }) },
  { weight: 1, arbitrary: write },
  { weight: 1, arbitrary: stepOf('order', { ids: fc.uniqueArray(name, { maxLength: 3 }) }) },
)
/** Each sequence starts from a YAML with engines in it. */
const steps = fc.tuple(write, write, fc.array(step, { minLength: 16, maxLength: 24 })).map((parts) => parts.flat())

/** One user. It notes by itself what it has given and asked for, to hold the plugin against. */
class User {
  /** `key address`, for each address that the user gave a key for. */
  given = new Set()
  /** The YAML's engines by id, and its order. */
  yaml = new Map()
  order = []
  /** The refs of engines that were edited on the page, and of those that were removed there. */
  edited = new Set()
  removed = new Set()
  /** The YAML's engines that the page has copied or switched off. */
  changedInYaml = new Set()
  count = 0
  page
  webs

  constructor(page, webs) {
    this.page = page
    this.webs = webs
    this.given.add(`${CHAT_KEY} ${webs.at(-1).url}`)
  }

  /** Each model name is used once, so a request tells which engine sent it. */
  newModel = () => `model-${(this.count += 1)}`

  newKey(address) {
    const key = keyOf((this.count += 1))
    this.given.add(`${key} ${address}`)
    return key
  }

  own(index, state) {
    const engines = [...state.used, ...state.unused].filter(({ kind }) => kind !== 'built-in')
    return engines[index % engines.length]
  }

  async add({ id, server }) {
    const baseURL = this.webs[server].url
    const fields = { id, spec: id === GEMINI ? 'cpa-messages' : SPEC, baseURL, model: this.newModel() }
    const key = this.newKey(baseURL)
    if ((await this.page.add(fields, key)).kind !== 'saved') return {}
    this.edited.add(id)
    this.removed.delete(id)
    return { touched: [fields.model], typed: { address: baseURL, key, model: fields.model } }
  }

  async edit({ pick, change, id, server, agrees }, state) {
    const engine = this.own(pick, state)
    if (!engine) return {}
    const all = { id, model: this.newModel(), baseURL: this.webs[server].url }
    const fields = Object.fromEntries(Object.entries(all).filter(([field]) => change.includes(field)))
    const { baseURL: address, model } = { ...engine, ...fields }
    const key = change.includes('key') ? this.newKey(address) : undefined
    let answer = await this.page.edit(engine.id, fields, { key })
    if (answer.kind === 'confirm' && agrees) {
      const written = this.yaml.get(engine.ref)
      const stored = answer.keyName ? this.page.credentials()[answer.keyName] : (written.apiKey ?? written.api_key)
      this.given.add(`${stored} ${answer.address}`)
      answer = await this.page.edit(engine.id, fields, { confirmed: answer.address })
    }
    if (answer.kind !== 'saved') return {}
    const ref = this.page.saved().edits.added.find((item) => item.model === model).replaces ?? fields.id ?? engine.ref
    this.edited.add(ref)
    if (engine.owner === 'yaml') this.changedInYaml.add(ref)
    if (ref !== engine.ref) this.removed[engine.isRemoved ? 'add' : 'delete'](ref)
    return { touched: [engine.model, model], typed: key && { address, key, model } }
  }

  async remove({ pick }, state) {
    const engine = this.own(pick, state)
    if (!engine) return {}
    expect(await this.page.remove(engine.id)).toEqual({ kind: 'saved' })
    if (this.yaml.has(engine.ref)) this.removed.add(engine.ref)
    this.changedInYaml[this.yaml.has(engine.ref) ? 'add' : 'delete'](engine.ref)
    return { gone: engine.model }
  }

  async use({ pick }, { unused }) {
    const engine = unused[pick % unused.length]
    if (!engine) return {}
    await this.page.use(engine.id)
    this.changedInYaml.delete(engine.ref)
    this.removed.delete(engine.ref)
    expect(await this.page.order()).toContain(engine.id)
    return {}
  }

  async undo({ pick }, state) {
    const engine = this.own(pick, state)
    if (engine?.owner !== 'copy') return {}
    await this.page.undo(engine.id)
    this.edited.delete(engine.ref)
    this.changedInYaml.delete(engine.ref)
    return {}
  }

  async reorder({ pick }, { used }) {
    const ids = used.map(({ id }) => id)
    const order = [...ids.splice(pick % ids.length), ...ids]
    await this.page.reorder(order)
    expect(await this.page.order()).toEqual(order)
    return { touched: [] }
  }

  /** Writes an engine anew. Under `own name`, the old credential gets a new value for the new address. */
  async write({ id, server = 0, keyAs = undefined }) {
    const baseURL = this.webs[server].url
    const entry: Record<string, string> = { ...(id !== GEMINI && { id, spec: SPEC }), baseURL, model: this.newModel() }
    if (keyAs === 'apiKey' || keyAs === 'api_key') entry[keyAs] = this.newKey(baseURL)
    if (keyAs === 'own name') {
      entry.apiKeyEnv = /^KEY_\d+/.exec(this.yaml.get(id)?.apiKeyEnv)?.[0] ?? `KEY_${this.count}`
      await this.page.ctx.credentials.set(entry.apiKeyEnv, this.newKey(baseURL))
    }
    if (keyAs === 'chat key') {
      entry.apiKeyEnv = 'DEEPSEEK_API_KEY'
      this.given.add(`${CHAT_KEY} ${baseURL}`)
    }
    this.yaml.set(id, entry)
    return this.saveYaml()
  }

  rewrite({ pick, ...rest }) {
    return this.write({ id: [...this.yaml.keys()][pick % this.yaml.size] ?? 'gateway', ...rest })
  }

  /** Gives an entry another id: by that field, or by the spec where it has none. */
  async move(pick, fields) {
    const [id, entry] = [...this.yaml][pick % this.yaml.size] ?? []
    const moved = entry && { ...entry, ...fields(entry) }
    const newId = moved?.id ?? moved?.spec
    if (!entry || id === GEMINI || (newId !== id && this.yaml.has(newId))) return {}
    this.yaml.delete(id)
    this.yaml.set(newId, moved)
    await this.saveYaml()
    return { isYamlEdit: true, lost: newId === id ? undefined : id }
  }

  rename({ pick, id }) {
    return this.move(pick, () => ({ id }))
  }

  respec({ pick, dropsId }) {
    return this.move(pick, ({ id, spec }) => ({
      id: dropsId ? undefined : id,
      spec: spec === SPEC ? OTHER_SPEC : SPEC,
    }))
  }

  async delete({ pick }) {
    const id = [...this.yaml.keys()][pick % this.yaml.size]
    this.yaml.delete(id)
    return this.saveYaml()
  }

  async saveYaml() {
    const engines = [...this.yaml].filter(([id]) => id !== GEMINI).map(([, entry]) => entry)
    await this.page.write({ log: false, engines, order: this.order })
    await this.page.write(this.yaml.get(GEMINI) ?? {}, 'gemini')
    return { isYamlEdit: true }
  }

  async play(action, state) {
    if (action.kind !== 'order') return this[action.kind](action, state)
    this.order = action.ids
    return this.saveYaml()
  }
}

const byModel = (sent) => sent.toSorted((a, b) => a.model.localeCompare(b.model))

function checkKeys(user, before, now, { touched, typed }) {
  for (const { key, address } of now.sent) expect(user.given).toContain(`${key} ${address}`)
  expect(now.credentials.DEEPSEEK_API_KEY).toBe(CHAT_KEY)
  expect(user.page.file('settings.yaml')).not.toContain(SECRET)
  if (typed && now.state.used.some(({ model }) => model === typed.model)) expect(now.sent).toContainEqual(typed)
  // Saving one engine changes nothing for the others that were in use and still are.
  for (const sent of touched ? before.sent.filter(({ model }) => !touched.includes(model)) : []) {
    if (now.state.used.some(({ model }) => model === sent.model)) expect(now.sent).toContainEqual(sent)
  }
}

function checkOwners(user, before, now, { isYamlEdit, lost }) {
  const all = ({ used, unused }) => [...used, ...unused]
  for (const [ref, { model, baseURL }] of user.yaml) {
    const engine = all(now).find((each) => each.ref === ref)
    if (!user.edited.has(ref)) expect(engine.owner).toBe('yaml')
    if (engine.owner === 'yaml') expect(engine).toMatchObject({ model, baseURL })
  }
  // No edit of the YAML changes an engine of the page.
  for (const { ref, spec, model, baseURL, apiKeyEnv, owner } of isYamlEdit ? all(before) : []) {
    const engine = all(now).find((each) => each.ref === ref)
    if (owner !== 'yaml') expect(engine).toMatchObject({ spec, model, baseURL, apiKeyEnv })
  }
  if (user.changedInYaml.has(lost)) {
    expect(now.problems.map(({ problem }) => problem)).toContainEqual(expect.objectContaining({ ref: lost }))
  }
}

function checkPageIsTrue(user, { state, sent }, { gone }) {
  const explained = ['order', 'row-not-set-up', 'key-withheld', 'misspelt', 'lost-change']
  expect(state.problems.filter(({ problem }) => !explained.includes(problem.code))).toEqual([])
  const shown = state.used
    .filter(({ keySource }) => keySource)
    .map(({ baseURL, model }) => ({ address: baseURL, model }))
  expect(byModel(sent)).toMatchObject(byModel(shown))
  expect(sent.map(({ model }) => model)).not.toContain(gone)
  expect(state.used.filter(({ ref }) => user.removed.has(ref) && user.yaml.has(ref))).toEqual([])
}

test(
  'keys go only where they were given, each engine has one owner, and the page can always get back to the defaults',
  { timeout: SEQUENCES * 20_000 },
  async () => {
    const webs = [await serve(), await serve(), await serve(), await serve()]
    vi.stubEnv('DEEPSEEK_SEARCH_BASE_URL', webs.at(-1).url)
    onTestFinished(() => void vi.unstubAllEnvs())

    const sequence = fc.asyncProperty(steps, async (actions) => {
      const page = await openPage({ log: false }, { keys: { DEEPSEEK_API_KEY: CHAT_KEY } })
      const user = new User(page, webs)
      const look = async () => ({
        sent: await deliveries(page, webs),
        state: await page.state(),
        credentials: page.credentials(),
      })
      let before = await look()
      for (const action of actions) {
        const effect = await user.play(action, before.state)
        const now = await look()
        checkKeys(user, before, now, effect)
        checkOwners(user, before.state, now.state, effect)
        checkPageIsTrue(user, now, effect)
        before = now
      }

      await page.fixAll()
      for (const { id, kind } of [...before.state.used, ...before.state.unused])
        if (kind !== 'built-in') await page.remove(id)
      expect(await deliveries(page, webs)).toEqual([
        { address: webs.at(-1).url, key: CHAT_KEY, model: 'deepseek-v4-flash' },
      ])
      await page.ctx.fiber.dispose()
    })
    await fc.assert(sequence, { seed: 20_260_412, numRuns: SEQUENCES })
  },
)
