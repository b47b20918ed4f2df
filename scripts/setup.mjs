// Installs what is missing or outdated: the dependencies (Node 22 and pnpm among them) and, with --host, the pinned dsh.
// With --agents it installs the pinned Claude Code, Codex and Gemini CLI.
// It is the one script that has to run on Node 20.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))

function install(what, folder, inputs, command, prepare = () => {}) {
  const stamp = join(folder, 'node_modules/.installed-from')
  const hash = inputs
    .reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256').update(folder))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  console.error(`Installing ${what} …`)
  prepare()
  const env = { ...process.env, CI: 'true', PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter) }
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: folder,
    shell: true,
    encoding: 'utf8',
    env: folder === root ? process.env : env,
  })
  if (status !== 0) {
    console.error(`${stdout}${stderr}\n"${command}" failed.`)
    process.exit(1)
  }
  writeFileSync(stamp, hash)
}

install('the dependencies', root, [join(root, 'package-lock.json')], 'npm ci --include=dev --no-audit --no-fund')

/** Installs what a folder of test/ pins, in a folder of .cache/. */
function installPinned(what, from, to, command) {
  const [pinned, folder] = [join(root, from), join(root, to)]
  const inputs = readdirSync(pinned).map((file) => join(pinned, file))
  install(what, folder, inputs, command, () => cpSync(pinned, folder, { recursive: true }))
}

if (process.argv.includes('--host'))
  installPinned('the pinned dsh', 'test/host', '.cache/host', 'pnpm install --frozen-lockfile')
if (process.argv.includes('--agents'))
  installPinned('the pinned agents', 'test/agents/clients', '.cache/agents', 'npm install --no-audit --no-fund')
