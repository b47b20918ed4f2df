// Takes the README's pictures of a conversation, in the real dsh with the sample story: node demo/pictures.mjs
import { join } from 'node:path'
import { chooseWorkspace, launchChromium, openPage, send } from '../test/rig/browser.mjs'
import { search, startChatModel } from '../test/rig/chat-model.mjs'
import { dshHome, packedTarball, removeScratch, ROOT, serveUi } from '../test/rig/dsh.mjs'
import { startWeb } from '../test/rig/web.mjs'
import { sampleWeb, useSample } from './sample.mjs'
import { STORIES } from './story.mjs'

const LOCALES = { en: 'en-US', zh: 'zh-CN' }
const MARGIN = 16

async function takePicture(browser, tarball, language) {
  const story = STORIES[language]
  const web = await startWeb(sampleWeb(story))
  const model = await startChatModel()
  const dsh = await dshHome('web', tarball)
  useSample(dsh, web)
  const ui = await serveUi(dsh, model.url)
  try {
    const page = await openPage(browser, ui.url, { locale: LOCALES[language], deviceScaleFactor: 1.25 })
    model.verdicts = story.verdicts
    model.follow(search(story.query), `${story.firstReply} ${story.rewordedError}`, story.secondReply)
    await chooseWorkspace(page)
    await send(page, story.query)
    await page.locator('.wsv-mark').click()
    const panel = await page.locator('.wsv-mark-panel').boundingBox()
    const question = await page.getByText(story.query, { exact: true }).first().boundingBox()
    const top = question.y - 1.5 * MARGIN
    await page.mouse.move(0, 0)
    await page.screenshot({
      path: join(ROOT, `docs/images/conversation-${language}.png`),
      clip: {
        x: panel.x - MARGIN,
        y: top,
        width: panel.width + 2 * MARGIN,
        height: panel.y + panel.height + MARGIN - top,
      },
    })
  } finally {
    await ui.stop()
    web.close()
    model.close()
  }
}

const browser = await launchChromium()
try {
  const tarball = await packedTarball()
  for (const language of Object.keys(LOCALES)) await takePicture(browser, tarball, language)
} finally {
  await browser.close()
  removeScratch()
}
