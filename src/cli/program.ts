import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { analysis } from '../analyse/thread.ts'
import { VERSION } from '../package.ts'
import { SearchError } from '../search/errors.ts'
import { messageOf, stripControls } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_SOURCES } from '../types/limits.ts'
import { DEFAULT_READ_CHARS, MAX_READ_CHARS } from '../types/reading.ts'
import { FAILURE, SUCCESS, USAGE } from './exit-status.ts'
import { parseJudge } from './judge-flag.ts'
import type { Process, Terminal } from './terminal.ts'

// Each command's code is imported when it runs, so that --help and a wrong call answer at once. A command that is
// sure to need the analysis thread starts it first, and the two then load side by side.

const HELP = `
Settings come from --config, from --dsh, or else from the environment:
  VERIFIED_SEARCH_BASE_URL, _API_KEY, _MODEL and _API_SPEC for one engine;
  _TIMEOUT_MS, _MAX_ATTEMPTS, _MAX_SOURCES, _VERIFY (on, off), _VERIFY_TIMEOUT_MS,
  _VERIFY_CONCURRENCY, _VERIFY_ALLOW_HOSTS. The prefix J_SEARCH_ works too.
  _JUDGE_BASE_URL, _JUDGE_MODEL and _JUDGE_API_KEY name any OpenAI-compatible model judge.
  _REPLIES (correct, mark, off) and _OPEN (found, any) are for the hook.
  BOCHA_API_KEY sets up Bocha. With nothing set, queries go to Exa and Tavily with no key.
  verify, read and hook need no engine.

Examples:
  verified-search search "Node.js LTS schedule" --freshness month
  verified-search search 新能源汽车 销量 --include-domain gov.cn --json
  verified-search verify report.docx --judge deepseek/deepseek-flash --html checked.html
  verified-search verify docs "notes/**/*.md" --strict --exclude intranet.example
  verified-search read https://nodejs.org/en/about/previous-releases --query "end of life"
  verified-search check --detect
  verified-search check --dsh web

Exit status: 0 success; 1 the search, the check or the reading failed, or verify
found a dead, refused or mismatched link (--strict adds more); 2 a wrong call or
configuration, or a file that could not be read or written; 130 Ctrl-C
stopped verify, which prints what it had found. hook always gives 0.`

/** A parser for a whole number of at least `min`. The code that uses the number deals with a large one. */
function wholeNumber(min: number, range: string): (typed: string) => number {
  return (typed) => {
    const digits = typed.normalize('NFKC').trim()
    if (!/^\d+$/.test(digits) || Number(digits) < min) throw new InvalidArgumentError(`Give a whole number ${range}.`)
    return Number(digits)
  }
}

/** An empty value is most often a shell variable that was not set. */
function notBlank(typed: string): string {
  if (!typed.trim()) throw new InvalidArgumentError('It is empty.')
  return typed
}

function repeated(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, notBlank(typed).trim()]
}

/** Runs a command, and keeps the exit status that it gives. */
type Perform = (command: (terminal: Terminal) => Promise<number>) => Promise<void>

function addSearch(program: Command, perform: Perform): void {
  program
    .command('search')
    .description('search once, and check the cited pages and sentences')
    .argument('<query...>', 'what to search for')
    .option('--freshness <when>', 'day, week, month, year, 2025-04-06 or 2025-01-01..2025-04-06')
    .option(
      '--max-sources <n>',
      `how many sources to list, at most ${MAX_SOURCES}`,
      wholeNumber(1, `from 1 to ${MAX_SOURCES}`),
    )
    .option('--include-domain <domain>', 'give only this site and its subdomains (may be repeated)', repeated)
    .option('--exclude-domain <domain>', 'leave out this site and its subdomains (may be repeated)', repeated)
    .option('--engine <id>', 'use this engine alone')
    .action(async (words: string[], _, command: Command) => {
      const { search } = await import('./search.ts')
      await perform((terminal) => search(words.join(' '), command.optsWithGlobals(), terminal))
    })
}

function addVerify(program: Command, perform: Perform): void {
  program
    .command('verify')
    .description('check the links and sentences of Markdown, text, HTML, .docx, PDF or JSON')
    .argument('[path...]', 'files, folders or patterns (default: standard input)')
    .option(
      '--strict',
      'also fail on a sentence that its page does not support, a citation with no link, or no page read',
    )
    .option('--html <file>', 'also write a self-contained report to hand on', notBlank)
    .option('--docx <file>', 'also write a copy of a Word document, with a comment at each problem', notBlank)
    .option('--baseline <file>', 'accept the findings that this file lists: they are only counted', notBlank)
    .option('--update-baseline', "write today's findings to the baseline, and succeed")
    .option('--exclude <text>', 'skip links whose URL contains this text (may be repeated)', repeated)
    .option('--archive', 'ask the Wayback Machine about dead links')
    .action(async (paths: string[], _, command: Command) => {
      analysis.start()
      const { verify } = await import('./verify.ts')
      await perform((terminal) => verify(paths, command.optsWithGlobals(), terminal))
    })
}

function addRead(program: Command, perform: Perform): void {
  program
    .command('read')
    .description('print the main text of a page or a PDF as Markdown')
    .argument('<url>', 'the page to read')
    .option('--query <text>', 'bring the passages that fit this first')
    .option('--offset <n>', 'start at this character', wholeNumber(0, 'from 0 up'))
    .option(
      '--max-chars <n>',
      `how much to print (default: ${DEFAULT_READ_CHARS}, at most ${MAX_READ_CHARS})`,
      wholeNumber(1, `from 1 to ${MAX_READ_CHARS}`),
    )
    .action(async (url: string, _, command: Command) => {
      analysis.start()
      const { read } = await import('./read.ts')
      await perform((terminal) => read(url, command.optsWithGlobals(), terminal))
    })
}

function addCheck(program: Command, perform: Perform): void {
  program
    .command('check')
    .description('test whether each engine really searches (also: --check)')
    .option('--engine <id>', 'check this engine alone')
    .option('--detect', 'try every model spec on the endpoint, and name the one to use')
    .action(async (_, command: Command) => {
      const { check } = await import('./check.ts')
      await perform((terminal) => check(command.optsWithGlobals(), terminal))
    })
}

function addMcp(program: Command, perform: Perform): void {
  program
    .command('mcp')
    .description('serve MCP on standard input and output (also: no command, when input is no terminal)')
    .option('--structured', 'give Claude Code and Codex structured content too, which they show in place of the text')
    .action(async (_, command: Command) => {
      const { mcp } = await import('./mcp.ts')
      await perform((terminal) => mcp(command.optsWithGlobals(), terminal))
    })
}

function addHook(program: Command, perform: Perform): void {
  program
    .command('hook')
    .description("check an agent's final reply, as a stop hook of Claude Code, Codex or Gemini CLI")
    .action(async (_, command: Command) => {
      const { hook } = await import('./hook.ts')
      await perform((terminal) => hook(command.optsWithGlobals(), terminal))
    })
}

function programOf({ stdout, stderr }: Process, perform: Perform): Command {
  const program = new Command('verified-search')
    .description('Web search with checked citations, as a command and as an MCP server.')
    .version(VERSION)
    .option('--json', 'print JSON')
    .addOption(new Option('--config <file>', 'take settings from a dsh patch file').conflicts('dsh'))
    .option('--dsh <profile>', 'take settings and keys from a dsh profile')
    .option('--judge <vendor/model>', 'have a model judge the sentences: deepseek/…, openai/… or ollama/…', parseJudge)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) => write(stripControls(text)),
    })
    .addHelpText('afterAll', HELP)
    .exitOverride()
  for (const add of [addSearch, addVerify, addRead, addCheck, addMcp, addHook]) add(program, perform)
  return program
}

function isSharedFlag(arg: string, index: number, args: readonly string[]): boolean {
  const isValueOfFlag = /^--(config|dsh|judge)$/.test(args[index - 1] ?? '')
  return isValueOfFlag || /^--(json$|(config|dsh|judge)(=|$))/.test(arg)
}

/** Adds the command to the two calls that name none: `--check`, and an MCP client's start with only settings. */
function withCommand(args: readonly string[], { stdin }: Process): string[] {
  const endOfFlags = args.includes('--') ? args.indexOf('--') : args.length
  const checkFlag = args.slice(0, endOfFlags).indexOf('--check')
  if (checkFlag >= 0) return ['check', ...args.toSpliced(checkFlag, 1)]
  if (args.every(isSharedFlag) && !stdin.isTTY) return ['mcp', ...args]
  return [...args]
}

function commandOf(args: readonly string[]): string | undefined {
  return args.find((arg, index) => !arg.startsWith('-') && !isSharedFlag(arg, index, args))
}

function exitStatusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : USAGE
  const lacksKeys = error instanceof SearchError && error.lacksKeys
  return error instanceof UsageError || lacksKeys ? USAGE : FAILURE
}

/** Runs the command that the arguments name, and gives its exit status. Never rejects. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  let status = SUCCESS
  const program = programOf(terminal.process, async (command) => {
    status = await command(terminal)
  })
  try {
    await program.parseAsync(withCommand(args, terminal.process), { from: 'user' })
    return status
  } catch (error) {
    // Commander has printed its own errors.
    if (!(error instanceof CommanderError)) terminal.printError(stripControls(messageOf(error)))
    // To an agent's client, a hook's other statuses are an order to send the agent back.
    return commandOf(args) === 'hook' ? SUCCESS : exitStatusOf(error)
  }
}
