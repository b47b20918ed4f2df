import { resolveSettings } from '../../config/settings.ts'
import type { Settings } from '../../search/types.ts'
import { originOf, type Row } from '../bundle.ts'
import { servingSelection } from '../settings-api/state.ts'

/**
 * The settings for opening pages with no search, which a mistake in an engine does not stop. Only the providers
 * `bocha` and `cpa-gemini` have a say in them: without `verify`, they want no check of replies.
 */
export function pageSettingsOf(row: Row): Promise<Settings> {
  const serving = servingSelection(row)
  return resolveSettings(originOf(row), serving.by === 'row' ? serving : { by: 'none' })
}
