// The command line, in this process or as a process of its own. Its environment holds only `env`.
import { execFile } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { run } from '../../src/cli/program.ts'
import { Terminal } from '../../src/cli/terminal.ts'
import { CONFINED, ROOT, scratch } from './dsh.mjs'

export const CLI = join(ROOT, 'lib/cli.js')

/** Starts a command. Gives its streams, and its exit status as a promise. */
export function startCli(args, env = {}) {
  const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() }
  const fake = Object.assign(new EventEmitter(), { env, ...streams })
  return { ...streams, pressCtrlC: () => fake.emit('SIGINT'), status: run(args, new Terminal(fake)) }
}

export async function cli(args, options) {
  const { stdin, stdout, stderr, status } = startCli(args, options?.env)
  const printed = [stdout, stderr].map((stream) => text(stream))
  stdin.end(options?.input)
  const code = await status
  stdout.end()
  stderr.end()
  return { code, stdout: await printed[0], stderr: await printed[1] }
}

/** Runs the built command, for what only a process shows. `node` lists flags for Node itself. */
export function cliProcess(args, options) {
  const { env, input = '', bin = CLI, node = [] } = options ?? {}
  return new Promise((resolve) => {
    const how = { cwd: scratch(), maxBuffer: 2 ** 26, env: { NODE_OPTIONS: CONFINED, ...env } }
    const child = execFile(process.execPath, [...node, bin, ...args], how, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    )
    child.stdin.on('error', () => {}).end(input)
  })
}
