// Makes the page's engines fit to be stored: no key stays in them, and no key can later change its address.
import type { Listed } from '../../config/catalogue.ts'
import { addressesFor, digestOf, resolveKeys } from '../../config/keys.ts'
import { upgradeOf } from '../../config/upgrade.ts'
import { type Fields, without } from '../../config/values.ts'
import { redactAddress, wasRedacted } from '../../text/redact.ts'
import { isNotice } from '../../types/config-problem.ts'
import { freeName, type IsWritable, type NewKey, withKeyRule } from './plan-key.ts'
import type { Snapshot } from './snapshot.ts'

/** An old change, where its copy would hold the key in the YAML's address or drop one of the YAML's wrong values. */
function changeToKeep({ stored, config }: Listed): Fields | undefined {
  const { change, problems = [] } = upgradeOf(stored) ?? {}
  const takesSecret = !change?.baseURL && wasRedacted(redactAddress(config.baseURL ?? ''))
  return takesSecret || !problems.every(isNotice) ? change : undefined
}

/** The settings to write, and the keys that go to dsh's credentials first. */
export async function secured(
  planned: Snapshot,
  isWritable: IsWritable,
): Promise<{ readonly next: Snapshot; readonly newKeys: readonly NewKey[] }> {
  const { engines, written, edits } = planned.catalogue
  const added: Fields[] = []
  const changed = [...edits.changed]
  const newKeys: NewKey[] = []
  let keyed = planned
  for (const stored of edits.added) {
    const engine = engines.find((each) => each.stored === stored)
    const change = engine && changeToKeep(engine)
    if (change) {
      changed.push(change)
      continue
    }
    let item = without(stored, ['upgrade'])
    const { keys, isWithheld } = await resolveKeys(engine?.key ?? {}, planned.origin)
    if (engine?.key.apiKey) {
      const value = keys.join(',')
      const name = value && (await freeName(keyed, { engine }, value, isWritable))
      item = withKeyRule(item, { apiKeyEnv: name })
      keyed = keyed.withKey(name, value)
      if (name) newKeys.push({ name, value })
    } else if (engine && addressesFor(engine.key, written).length > 0) {
      item = { ...item, keyDigest: isWithheld ? engine.key.allowedDigest : digestOf(keys) }
    }
    added.push(item)
  }
  return { next: keyed.withEdits({ added, changed }), newKeys }
}
