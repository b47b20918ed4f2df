#!/usr/bin/env node
import { USAGE } from './exit-status.ts'
import { unwritable } from './file-errors.ts'
import { run } from './program.ts'
import { Terminal } from './terminal.ts'

const terminal = new Terminal(process)

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. The command still ends with its own status.
  if (error.code === 'EPIPE') return
  terminal.printError(unwritable('standard output', error).message)
  process.exit(USAGE)
})

process.exitCode = await run(process.argv.slice(2), terminal)
