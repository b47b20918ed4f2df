import type { Fault } from '../../types/config-problem.ts'
import type { Wording } from '../wording.ts'

const quoted = (typed: string | undefined): string => (typed === undefined ? '(not shown)' : `"${typed}"`)

export const en: Wording<Fault> = {
  'boolean': 'must be true or false (or on or off).',
  'single-value': 'must be a single value, not a list or a group.',
  'group': 'must be a group of settings, one name: value a line.',
  'list': 'must be a list: start each item with a dash.',
  'script': 'is a !!js expression, which only dsh runs. Write the value itself; for a key, use apiKeyEnv.',
  'id': 'must be a short name of letters, digits, dots, dashes or underscores.',
  'key-name':
    'must be the name of a variable, such as XAI_API_KEY. The key itself goes into the credentials, or into apiKey.',
  'url': 'is not an http(s) URL. Write it whole, such as https://api.example.com/v1.',
  'url-password': 'contains a user name or password. Take it out, and give the key through apiKeyEnv.',
  'proxy': 'is not a proxy address. Write it such as http://127.0.0.1:7890 (http, https or socks5).',
  'edits': 'was written by a later version of this plugin, or has been damaged. Update the plugin, or delete it.',
  'no-engine': 'is empty: every engine was switched off on the settings page. Add an engine there, or use one again.',
  'removed': "was switched off on dsh's settings page. Choose Use there to bring it back.",
  'judge-required': 'is required for the model judge: name an OpenAI-compatible chat endpoint and its model.',
  'judge-incomplete': 'is not set, so no model judges sentences. It needs both an endpoint and a model.',
  'number': ({ min, max }) => `must be a whole number from ${min} to ${max}.`,
  'choice': ({ choices }) => `must be one of: ${choices.join(', ')}.`,
  'spec-required': ({ specs }) => `is required. The protocol: ${specs.join(', ')}.`,
  'address-required': ({ spec }) => `is required for ${spec}: give the address of the API.`,
  'model-required': ({ spec }) => `is required for ${spec}: name a model that can search.`,
  'key-required': ({ spec }) => `is required for ${spec}: set it to the key.`,
  'host': ({ typed }) => `${quoted(typed)} is not a host name, an address or a CIDR range such as 10.0.0.0/8.`,
  'domain': ({ typed }) => `${quoted(typed)} is not a domain. Write it such as example.com.`,
  'duplicate': ({ typed }) => `${quoted(typed)} is taken by another engine. Give each an id of its own.`,
  'freshness': ({ typed, forms }) => `${quoted(typed)} is not known. Use ${forms}.`,
  'spec': ({ typed, meant, specs }) =>
    `${quoted(typed)} is not a known spec. Did you mean ${meant}? The specs are: ${specs.join(', ')}.`,
  'spec-has-row': ({ typed, ownRow }) =>
    `${quoted(typed)} is not a spec for this list. That engine is set up in its own row, ${ownRow}.`,

  'unknown': ({ meant }) => `is not a setting. It is ignored. Did you mean ${meant}?`,
  'misspelt': ({ meant }) => `is not a setting. It was read as ${meant}.`,
  'misplaced': ({ group }) => `is not a setting. It is ignored here: it belongs under ${group}.`,
  'unknown-row': ({ meant }) => `is not one of this plugin's rows, and is ignored. Did you mean ${meant}?`,
  'outside-config': ({ group }) => `is ignored: the settings of ${group} belong under "config:".`,
  'order': ({ typed, meant, ids }) =>
    `${quoted(typed)} is no engine's id, and is skipped. Did you mean ${meant}? The ids are: ${ids.join(', ')}.`,
  'row-not-set-up': ({ id }) =>
    id === 'bocha'
      ? 'is not set up: enable the row web-search-bocha.'
      : 'is not set up: enable the row web-search-gemini and give it a baseURL.',
  'lost-change': ({ ref, newIds }) =>
    `has lost its engine: the YAML no longer has ${ref}, and now has ${newIds.join(', ')}. ` +
    "What was changed on dsh's settings page does not apply to a new engine. Check it there.",
  'key-shared': ({ id, other }) =>
    `${id} and ${other} have different addresses but share one stored key, which may belong to ${other} alone. Press “Edit” on ${id} and enter its own key.`,
  'key-withheld': ({ id, address }) =>
    `is not sent: the key of ${id} was given for another address than ${address}. ` +
    "Edit the engine on dsh's settings page, or undo what was changed there.",
}
