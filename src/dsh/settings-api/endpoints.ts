import { z } from 'zod'
import { resolveSettings } from '../../config/settings.ts'
import { MODEL_SPECS } from '../../engines/specs.ts'
import type { Engine } from '../../engines/types.ts'
import type { Settings } from '../../search/types.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { hooksOf } from '../hooks.ts'
import { FORM_FIELDS, planEngine } from './plan-engine.ts'
import { useEngine } from './plan-list.ts'
import { type Endpoints, type EngineEdit, OPTION_NAMES, type Refusal } from './protocol.ts'
import { save, storeUpgrade, writabilityIn } from './save.ts'
import { snapshotOf, stateOf } from './state.ts'
import type { Handlers } from './transport.ts'

/** Room for a pool of keys, or a long list of domains. */
const text = z.string().max(32_768)
const list = z.array(text).max(256)
const Seen = z.object({ ref: text, revision: text })
const OptionValues = z.partialRecord(z.enum(OPTION_NAMES), text)
const Edit = z.object({
  of: Seen.optional(),
  fields: z.partialRecord(z.enum(FORM_FIELDS), text),
  key: text.optional(),
  confirmed: text.optional(),
})
const Change = z.discriminatedUnion('kind', [
  Edit.extend({ kind: z.literal('engine') }),
  z.object({ kind: z.enum(['remove', 'use', 'undo-engine']), of: Seen }),
  z.object({ kind: z.literal('order'), seen: list, order: list }),
  z.object({ kind: z.literal('undo-order') }),
  z.object({ kind: z.literal('options'), values: OptionValues, seen: OptionValues }),
  z.object({ kind: z.literal('undo-option'), name: z.string().regex(/^\w+(\.\w+)?$/) }),
  z.object({ kind: z.literal('fix'), row: text, path: z.array(z.union([text, z.number()])) }),
])

/** The settings for a form's engine alone, with the key that was typed. Neither is stored. */
async function draftSettings(row: Row, edit: EngineEdit): Promise<Settings | Refusal> {
  const planned = await planEngine(snapshotOf(row), edit, writabilityIn(row))
  if (planned.kind !== 'planned') return planned
  const engine = planned.next.engine(planned.ref)
  const next = engine?.isRemoved ? await useEngine(planned.next, engine) : planned.next
  return resolveSettings(next.origin, { by: 'engine', id: planned.ref })
}

const onlyEngine = ({ engines }: Settings): Engine => engines[0] as Engine

export const HANDLERS: Handlers<Endpoints> = {
  state: [z.object({}), (row) => storeUpgrade(row).then(() => stateOf(row))],
  save: [Change.and(z.object({ agreed: list.optional() })), save],

  test: [
    z.object({ ref: text }),
    async (row, { ref }, signal) => {
      const settings = await resolveSettings(snapshotOf(row).origin, { by: 'engine', id: ref })
      const service = await serviceOf(row)
      return service.checkEngine(settings, onlyEngine(settings), hooksOf(row, settings, signal))
    },
  ],

  testDraft: [
    Edit,
    async (row, edit, signal) => {
      const settings = await draftSettings(row, edit)
      if ('kind' in settings) return settings
      const service = await serviceOf(row)
      const check = await service.checkEngine(settings, onlyEngine(settings), hooksOf(row, settings, signal))
      return { kind: 'tested', check }
    },
  ],

  detect: [
    Edit,
    async (row, edit, signal) => {
      // The spec is what detection is there to find. Any model's spec makes the form whole.
      const settings = await draftSettings(row, { ...edit, fields: { ...edit.fields, spec: MODEL_SPECS[0] } })
      if ('kind' in settings) return settings
      const engine = onlyEngine(settings)
      if (engine.keys.length === 0)
        return { kind: 'problems', problems: [{ field: 'key', fault: { code: 'required' } }] }
      const service = await serviceOf(row)
      return { kind: 'detected', ...(await service.detectSpec(settings, engine, hooksOf(row, settings, signal))) }
    },
  ],
}
