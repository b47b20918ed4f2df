// A fresh copy of Claude Code, Codex or Gemini CLI with our plugin installed: a scratch home, and only our variables.
import { mkdirSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { CLI } from '../rig/cli.mjs'
import { ROOT, run, scratch } from '../rig/dsh.mjs'
import { startModel } from './models.mjs'

const PLUGIN = join(ROOT, 'plugin')
const NO_KEY = 'scripted-model'

/** For each client: how it is set up for the model at `url`, how the plugin is installed, and how it is asked. */
const CLIENTS = {
  claude: (url) => ({
    files: { '.claude/settings.json': { permissions: { allow: ['mcp__plugin_verified-search_verified-search'] } } },
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: NO_KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    install: [
      ['plugin', 'marketplace', 'add', PLUGIN],
      ['plugin', 'install', 'verified-search@verified-search'],
    ],
    ask: (prompt, goesOn) => [
      '-p',
      prompt,
      '--permission-mode',
      'default',
      '--output-format',
      'stream-json',
      '--verbose',
      ...(goesOn ? ['--continue'] : []),
    ],
  }),
  codex: (url) => ({
    files: {
      '.codex/config.toml': `model = "scripted"
model_provider = "scripted"
[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
`,
    },
    install: [
      ['plugin', 'marketplace', 'add', PLUGIN],
      ['plugin', 'add', 'verified-search@verified-search'],
    ],
    // A person trusts the hook once, under /hooks. The last flag is Codex's way to do that in a script.
    ask: (prompt, goesOn) => [
      ...(goesOn ? ['exec', 'resume', '--last'] : ['exec']),
      prompt,
      '--skip-git-repo-check',
      '--dangerously-bypass-hook-trust',
    ],
  }),
  gemini: (url) => ({
    files: {
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        model: { name: 'gemini-2.5-pro' },
      },
    },
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: NO_KEY, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    install: [['extensions', 'install', PLUGIN, '--consent']],
    ask: (prompt, goesOn) => [
      '-p',
      prompt,
      '--allowed-mcp-server-names',
      'verified-search',
      '--approval-mode',
      'yolo',
      ...(goesOn ? ['--resume', 'latest'] : []),
    ],
  }),
}

export const CLIENT_NAMES = Object.keys(CLIENTS)

export async function startClient(name, variables) {
  const interfaces = Object.values(networkInterfaces()).flat()
  if (!interfaces.every(({ internal }) => internal)) throw new Error('Use "npm run test:agents", which has no network.')
  const model = await startModel()
  onTestFinished(model.close)
  const client = CLIENTS[name](model.url)
  const home = scratch()
  const write = (file, content) => {
    mkdirSync(dirname(join(home, file)), { recursive: true })
    writeFileSync(join(home, file), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o700 })
  }
  const command = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`
  const files = { ...client.files, 'bin/verified-search': command, 'project/README.md': '', 'tmp/.keep': '' }
  for (const [file, content] of Object.entries(files)) write(file, content)

  const PATH = [join(home, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter)
  const env = { PATH, HOME: home, TMPDIR: join(home, 'tmp'), ...client.env, ...variables }
  async function call(args) {
    const running = run(join(ROOT, '.cache/agents/node_modules/.bin', name), args, {
      cwd: join(home, 'project'),
      env,
      timeout: 60_000,
      maxBuffer: 2 ** 26,
    })
    running.child.stdin.end()
    const { stdout, stderr } = await running
    return stdout + stderr
  }
  for (const args of client.install) await call(args)

  let turns = 0
  return {
    write,
    /** One turn of the conversation. Gives what the client printed, and each request to the model as JSON text. */
    async ask(prompt, ...steps) {
      Object.assign(model, { steps, requests: [] })
      turns += 1
      const printed = await call(client.ask(prompt, turns > 1))
      return { printed, requests: model.requests.map((request) => JSON.stringify(request)) }
    },
  }
}
