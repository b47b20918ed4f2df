// The ways in which a dsh profile does something else than its files seem to say.
import { isDeepStrictEqual } from 'node:util'
import type { Engine } from '../engines/types.ts'
import { PACKAGE_NAME } from '../package.ts'
import { oneLine } from '../text/sanitize.ts'
import type { Warning } from '../types/warning.ts'
import { catalogueOf } from './catalogue.ts'
import { isOurs } from './patches.ts'
import { MODULES, type Profile } from './profile.ts'
import { MAIN_ROW, ROW_IDS } from './schemas.ts'
import { isOurProvider } from './settings.ts'
import { isRecord, Script, valueAt } from './values.ts'

const OLD_PLUGIN = /dsh-web-search-(bocha|gemini)$/
const PROVIDER_VARIABLE = 'DSH_WEB_SEARCH_PROVIDER'

/** The profile's `searchProvider`, and where it is set. Gives nothing where a `!!js` expression decides. */
function chosenProvider({ patches }: Profile, env: NodeJS.ProcessEnv): { id: string; place: string } | undefined {
  const setter = patches.findLast(({ id, fields }) => id === 'web' && 'config' in fields)
  const written = valueAt(setter?.fields.config, ['searchProvider'])
  if (written instanceof Script) return undefined
  const id = oneLine(String(written ?? env[PROVIDER_VARIABLE] ?? ''))
  // With no `web` row of the user's, our own bundle's row applies.
  if (!setter) return { id: id || 'verified', place: PROVIDER_VARIABLE }
  const isFromVariable = !written && id !== ''
  return {
    id,
    place: isFromVariable ? PROVIDER_VARIABLE : setter.file.at([...setter.path, 'config', 'searchProvider']),
  }
}

function notServing(profile: Profile, env: NodeJS.ProcessEnv): Warning[] {
  if (profile.bundles && !profile.bundles.includes(PACKAGE_NAME)) {
    const command = `dsh plugin --profile ${profile.name} add <tarball or git URL>`
    return [{ code: 'not-installed', message: `${PACKAGE_NAME} is not installed in this profile. Run: ${command}` }]
  }
  const provider = chosenProvider(profile, env)
  if (!provider) return []
  if (provider.id.startsWith('verified') && !(MAIN_ROW in profile.rows)) {
    const message = `searchProvider is ${provider.id}, but the row ${MAIN_ROW} is disabled. Remove its "disabled:" line.`
    return [{ code: 'row-disabled', message }]
  }
  if (isOurProvider(provider.id)) return []
  const value = provider.id ? `"${provider.id}"` : 'not set'
  const message = `${provider.place}: searchProvider is ${value}, so web_search does not use this plugin. Set it to verified.`
  return [{ code: 'other-provider', message }]
}

/** What is left of the plugins that this one replaces. */
function oldPlugins({ bundles = [], patches, skipped, name }: Profile): Warning[] {
  const old = bundles.filter((bundle) => OLD_PLUGIN.test(bundle))
  const foreign = patches.filter(
    ({ id, fields, inserted }) =>
      inserted && isOurs(id) && fields.name !== MODULES[id] && !old.includes(String(fields.name)),
  )
  return [
    ...old.map((bundle) => ({
      code: 'old-plugin',
      message: `The old plugin ${bundle} takes a row id and a provider id of ours. Run: dsh plugin --profile ${name} remove ${bundle}`,
    })),
    ...foreign.map(({ id, fields, file, path }) => ({
      code: 'old-plugin',
      message: `${file.at(path)}: another plugin, ${oneLine(String(fields.name))}, is inserted as our row ${id}. Remove it.`,
    })),
    ...skipped.map(({ id, fields, file, path }) => ({
      code: 'name-line',
      message: `${file.at([...path, 'name'])}: "name: ${oneLine(String(fields.name))}" makes dsh skip this config of ${id}. Delete the name: line and keep the config.`,
    })),
  ]
}

function overriddenFields({ settings, patched }: Profile): Warning[] {
  return ROW_IDS.flatMap((id) => {
    const section = valueAt(settings?.value, [id])
    const fields = Object.entries(isRecord(section) ? section : {})
      .filter(([field, value]) => field !== 'edits' && !isDeepStrictEqual(valueAt(patched[id], [field]), value))
      .map(([field]) => oneLine(field))
    if (fields.length === 0) return []
    const message = `${settings?.at([id])}: overrides the row ${id} in ${fields.join(', ')}. The settings page saves there; to let the row decide, delete those lines.`
    return [{ code: 'settings-override', message }]
  })
}

function overriddenEngines(profile: Profile): Warning[] {
  const ids = catalogueOf(profile)
    .engines.filter(({ kind, stored, replaced, isRemoved }) => kind === 'entry' && (stored ? replaced : isRemoved))
    .map(({ ref }) => ref)
  if (ids.length === 0) return []
  const message = `The settings page has replaced or switched off these engines of the patch: ${ids.join(', ')}. It can undo that.`
  return [{ code: 'settings-override', message }]
}

function hiddenKeys({ stored }: Profile, engines: readonly Engine[], env: NodeJS.ProcessEnv): Warning[] {
  return [...new Set(engines.flatMap(({ keyName }) => keyName ?? []))]
    .filter((name) => env[name] && stored[name] && env[name] !== String(stored[name]))
    .map((name) => ({
      code: 'hidden-key',
      message: `${name} is set in the environment, which hides the different key stored in .credentials.yaml. Unset the variable to use the stored key.`,
    }))
}

export function pitfallsIn(profile: Profile, engines: readonly Engine[], env: NodeJS.ProcessEnv): Warning[] {
  return [
    ...notServing(profile, env),
    ...oldPlugins(profile),
    ...overriddenFields(profile),
    ...overriddenEngines(profile),
    ...hiddenKeys(profile, engines, env),
  ]
}
