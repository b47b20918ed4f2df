// Installs the packed plugin in a real dsh, and lets an agent search, answer wrongly and be corrected.
// The chat model is a script, and the gateway and the web are samples on loopback.
import { search, startChatModel } from '../test/rig/chat-model.mjs'
import { DSH, dshHome, packedTarball, removeScratch, run } from '../test/rig/dsh.mjs'
import { isForJudge } from '../test/rig/judge-model.mjs'
import { startWeb } from '../test/rig/web.mjs'
import { SAMPLE_WEB, useSample } from './sample.mjs'
import { STORIES } from './story.mjs'

function show(heading, text) {
  console.log(`\n━━ ${heading}\n\n${text.trim()}`)
}

const { query, firstReply, rewordedError, secondReply } = STORIES.en
const web = await startWeb(SAMPLE_WEB)
const model = await startChatModel()
try {
  console.error('Installing the packed plugin in a new dsh profile …')
  const dsh = await dshHome('headless', await packedTarball())
  useSample(dsh, web)
  model.follow(search(query), `${firstReply} ${rewordedError}`, secondReply)
  const env = { ...dsh.env, DEEPSEEK_API_KEY: 'scripted-model', DEEPSEEK_BASE_URL: model.url }
  const agent = run(DSH, ['--profile', 'headless', query], { cwd: dsh.cwd, env })
  agent.child.stdin.end()
  const { stdout } = await agent

  show(`The agent calls web_search("${query}") and receives`, model.read('tool')[0])
  const [reply] = model.read('assistant').filter(Boolean)
  if (!reply) throw new Error(`The agent was not sent back. dsh printed:\n${stdout}`)
  show('It overlooks the warnings, and answers', reply)
  show(
    'The plugin has the chat model judge that reply (its answers are scripted here)',
    model.aside(model.asides.find(isForJudge)),
  )
  show('It sends the agent back', model.read('user').at(-1))
  show('dsh prints the second answer', stdout)
} finally {
  web.close()
  model.close()
  removeScratch()
}
