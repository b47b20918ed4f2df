import type { EngineView } from '../../dsh/settings-api/protocol.ts'
import type { Language } from '../../messages/wording.ts'

const KEY_SOURCES: Readonly<Record<string, string>> = {
  file: "dsh's credentials",
  env: 'the environment',
  config: 'the config file',
}

export const en = {
  language: 'en' as Language,
  nav: 'Web search',
  intro: 'Opens every cited page, and tells the agent which citations are valid.',
  serving: (provider: string): string => `This plugin serves web_search (provider: ${provider}).`,
  notServing: (provider?: string): string =>
    provider
      ? `web_search is served by "${provider}", not by this plugin. Set searchProvider to verified in the web row of the profile's cordis.patch.yml.`
      : 'No provider of web_search is known, so searches may fail. Set searchProvider to verified in the web row of the profile’s cordis.patch.yml.',
  noSuchEngine: (provider: string): string =>
    `web_search is set to "${provider}", but no such engine is in use. Add it, or set searchProvider to verified in the profile's cordis.patch.yml.`,
  offline:
    'This page cannot reach the plugin, so it cannot show or save settings. Fill in a form to get the YAML to paste.',
  unreachable: 'dsh did not answer. Check that it is still running.',
  broken:
    'The web search settings cannot be shown on this version of dsh. Searching is not affected: set it up in cordis.patch.yml.',
  callFailures: {
    'no-endpoint': 'The plugin has been updated. Reload the page.',
    'malformed': 'A value is too long, or the plugin has been updated. Shorten it, or reload the page.',
  },
  unexpected: (message: string): string => message,
  hostRefused: (reason: string): string => `dsh refused to save: “${reason}”`,
  pasteWhole:
    "This dsh cannot save the change. Put these rows into the profile's cordis.patch.yml, in place of those with the same id:",
  pasteMerge:
    "Add this to the profile's cordis.patch.yml; if the row is already there, merge the two. Keys go into .credentials.yaml or the environment, under the key name.",

  fileError: (reason: string): string => `dsh cannot read this file, so your last edit does not apply: ${reason}`,
  searchesFail: 'Searches fail until this is fixed:',
  problemIn: (subject: string, fault: string, file?: string): string =>
    `${subject} ${fault}${file ? ` (${file})` : ''}`,
  keyWithheld: (id: string, address: string): string =>
    `The key of ${id} was given for another address, so it is not sent to ${address}. Press “Edit” to enter a key or allow this one, or press “Undo”.`,
  noEngine: 'Every engine is switched off. Press “Add an engine”, or “Use” beside one below.',
  removedEngine: (id: string): string => `${id} is switched off. Press “Use” beside it to bring it back.`,
  goneFromOrder: (id: string | undefined, file?: string): string =>
    `The order${file ? ` in ${file}` : ''} names ${id ? `“${id}”` : 'an engine'}, which does not exist. It is skipped.`,
  notSetUp: (id: string): string => `${id} is asked for, but is not set up. Press “Add an engine” to set it up.`,
  takeOut: 'Remove it',
  useDefault: 'Use the default',

  engines: 'Engines',
  orderHint: 'Tried from the top. The next one takes over when an engine fails or does not really search.',
  defaults: 'You have no engine of your own in use, so these receive your queries. Add one to replace them.',
  singleEngine: 'The provider uses this engine alone.',
  idleList: 'The agent does not use these while another provider serves web_search.',
  unused: 'Set up, but not in use',
  builtIn: 'default',
  removed: 'switched off',
  inCooldown: 'in cooldown: tried last for now',
  add: 'Add an engine',
  edit: 'Edit',
  editOf: (id: string): string => `Edit ${id}`,
  remove: 'Remove',
  confirmRemove: (id: string): string => `Remove ${id}? Its stored key is kept.`,
  switchOff: 'Switch off',
  confirmSwitchOff: (id: string): string => `Switch off ${id}? It will receive no queries.`,
  use: 'Use',
  moveUp: (id: string): string => `Move ${id} up`,
  moveDown: (id: string): string => `Move ${id} down`,
  keyState({ keySource, needsKey }: EngineView): string {
    if (keySource) return `Key set, from ${KEY_SOURCES[keySource] ?? 'a .env file'}`
    return needsKey ? 'No key' : 'Works without a key'
  },
  notUsedYet: 'Not used since dsh started',
  answeredAt: (time: string): string => `Answered ${time}`,
  failedAt: (time: string, cause: string): string => `Failed ${time}: ${cause}`,

  undo: 'Undo',
  undoOf: (label: string): string => `Undo: ${label}`,
  isCopy: (id: string): string =>
    `This is the page's copy. It replaces ${id} of the YAML, and later edits there do not apply.`,
  willCopy: (hasKey: boolean): string =>
    `Saving makes a copy that replaces the YAML's engine.${hasKey ? " Its key is copied to dsh's credentials." : ''}`,
  confirmUndo: (id: string): string =>
    `Delete this copy of ${id}, and use the YAML's engine with the YAML's key again?`,
  newReceivers: (names: readonly string[]): string => `Your queries will then go to ${names.join(', ')}.`,
  goOn: 'Continue',
  lostChange: (id: string, newIds: readonly string[]): string =>
    `The change stored for ${id} has lost its engine: the YAML no longer has ${id}. Any copy made here stays as it is.` +
    (newIds.length > 0
      ? ` New in the YAML: ${newIds.join(', ')}. Your change does not apply to a new engine, so switch it off if you do not want it.`
      : ''),
  dismiss: 'Dismiss',
  orderOverride: (ids: readonly string[]): string =>
    `This page overrides the order, which would be: ${ids.join(', ')}.`,
  optionOverride: (hidden?: string, name?: string): string =>
    `${name ? `${name} in settings.yaml overrides` : 'Set here; overrides'} ${hidden ? `“${hidden}”` : 'the YAML or default'}.`,
  staleList: 'That had just been changed in another tab or in a file, so nothing was done. The list is now up to date.',
  staleForm: 'Not saved: this has just been changed in another tab or in a file. Check it, then try again.',
  changedElsewhere: (value: string): string => `Meanwhile changed elsewhere${value ? `, to “${value}”` : ''}.`,

  test: 'Test',
  testing: 'Testing…',
  stop: 'Stop',
  count: (count: number, status: string): string => `${count} ${status}`,
  passed: (seconds: string, proof: string | undefined, counts: readonly string[]): string =>
    `Passed in ${seconds} s. Proof of search: ${proof ?? 'none'}. Sources: ${counts.join(', ')}.`,
  failed: (cause: string): string => `Failed: ${cause}.`,
  underEdit: (remedy: string): string => `${remedy} The engine's fields are under “Edit”.`,
  detect: 'Detect',
  detecting: 'Detecting…',
  detectHint: (count: number): string =>
    `With a wrong protocol, a gateway answers from memory. Detect tries each one: ${count} billed requests.`,
  detected: (spec: string): string => `Detected ${spec}`,
  notDetected: 'No protocol searched at this address',
  detectRemedy: 'Check “API address”, or enter a “Model” that can search.',

  preset: 'Service',
  otherGateway: 'Other gateway',
  presetHints: {
    ark: "Switch on the web search plugin in Ark's console first.",
    dashscope: 'Enter a Qwen3.5 model. Most others cannot search this way.',
  },
  modelHint: 'One that can search',
  keyHint: "Goes to dsh's credentials store and is never shown again. Separate several keys with commas.",
  keyOptional: "Optional. Goes to dsh's credentials store and is never shown again.",
  keyKept: 'Leave empty to keep the present key',
  specUnset: 'Choose, or detect',
  more: 'More options',
  keyNameHint: 'The credential or environment variable that contains the key.',
  verifyTerms: "Google's terms may forbid opening Gemini's links by program.",
  asGeneral: 'As in the options below',
  confirmKey: (name: string | undefined, address: string): string =>
    `${name ? `The stored key ${name}` : 'The key in the YAML'} has not been used with ${address} before. Send it there?`,
  sendKey: 'Send the key',
  cancel: 'Cancel',
  save: 'Save',
  showYaml: 'Show YAML',
  required: (label: string): string => `${label} is required.`,
  formFaults: {
    'url-password': 'Take the user name and password out, and enter the key under “API key”.',
    'key-in-address': 'This address contains a key. Take it out, and enter it under “API key”.',
    'key-name': 'Enter the name of a variable, such as XAI_API_KEY. The key itself goes under “API key”.',
    'key-name-taken': 'That name already has another key, or is in use. Choose another, or leave it empty.',
    'key-text': 'The key contains a space, or a character that no key has.',
    'key-store': 'This dsh cannot store a key. Set an environment variable, and enter its name under “Key name”.',
    'duplicate': 'Another engine has this name.',
    'proxy-password':
      'A proxy with a password is not saved here. Leave this empty and set HTTPS_PROXY, or write it in cordis.patch.yml.',
    'key-in-field': 'This looks like a key. Enter it under “API key”.',
    'id-in-use': 'searchProvider or order in cordis.patch.yml uses the present name. Change it there first.',
    'row-disabled': "This service's row is disabled. Enable it in the profile's cordis.patch.yml.",
    'judge-required': 'The YAML names only part of an endpoint under claims. It needs both baseURL and model.',
  },

  options: 'Options',
  groups: { checking: 'Checking', sources: 'Sources', network: 'Network', time: 'Time' },
  /** By the setting's name. */
  labels: {
    'id': 'Name',
    'spec': 'Protocol',
    'baseURL': 'API address',
    'model': 'Model',
    'key': 'API key',
    'apiKeyEnv': 'Key name',
    'verify': 'Check cited pages',
    'claims.judge': 'Judge sentences',
    'replies': "The agent's replies",
    'open': 'Links that the agent may open',
    'freshness': 'Freshness',
    'includeDomains': 'Only these domains',
    'excludeDomains': 'Never these domains',
    'proxy': 'Proxy',
    'pages.allowHosts': 'Private hosts that may be opened',
    'timeoutMs': 'Time for a whole search (ms)',
    'pages.timeoutMs': 'Time for one page (ms)',
    'pages.graceMs': 'Wait for slow pages (ms)',
    'cacheTtlMs': 'Cache lifetime (ms)',
  },
  choices: {
    'verify': { true: 'On', false: 'Off' },
    'claims.judge': {
      auto: 'By a model, in replies',
      model: 'By a model, in replies and searches',
      text: 'By words only (no tokens)',
      off: 'Off',
    },
    'replies': { '': 'Automatic', 'correct': 'Mark and correct', 'mark': 'Mark only', 'off': 'Off' },
    'open': { found: 'Only from a search or your messages', any: 'Every public URL' },
    'freshness': {
      noLimit: 'Any time',
      oneDay: 'Past day',
      oneWeek: 'Past week',
      oneMonth: 'Past month',
      oneYear: 'Past year',
    },
  },
  hints: {
    'verify': 'When off, every source is marked unchecked.',
    'claims.judge':
      'A model is sent the reply with passages of its pages. That costs about 10,000 tokens a reply, on your chat model unless the YAML names another. To stop it, choose By words only.',
    'replies':
      'Correcting sends the agent back once for a bad citation. Automatic corrects, but only marks on an untested dsh version.',
    'open': 'With every public URL, a page could trick the agent into sending a secret inside a link.',
    'freshness': 'How recent the sources must be.',
    'includeDomains': 'With their subdomains. Empty allows every site.',
    'excludeDomains': 'With their subdomains. Separate several with commas.',
    'proxy': 'Empty: HTTP_PROXY, HTTPS_PROXY or ALL_PROXY.',
    'pages.allowHosts': 'Names, addresses or ranges, separated by commas.',
    'timeoutMs': 'dsh itself gives up at 60 s.',
    'pages.timeoutMs': 'A slower page is left unchecked.',
    'pages.graceMs':
      'Counts once half of the pages are checked. Empty: 2 s, or the time for one page if you change that.',
    'cacheTtlMs': 'In memory only. 0 turns it off.',
  },
  inSeconds: (seconds: number): string => `${seconds} s. `,
  unsaved: 'Not saved yet.',
  discard: 'Discard',
  saved: 'Saved. It applies to the next search.',
}

export type Text = typeof en
