import type { Fault } from '../../types/config-problem.ts'
import type { Wording } from '../wording.ts'

const quoted = (typed: string | undefined): string => (typed === undefined ? '所填的值' : `“${typed}”`)

export const zh: Wording<Fault> = {
  'boolean': '只能是 true 或 false（也可写 on 或 off）。',
  'single-value': '应为单个值，不能是列表或一组设置。',
  'group': '应为一组设置，每行一项“名称: 值”。',
  'list': '应为列表，每一项以短横线开头。',
  'script': '是只有 dsh 才会执行的 !!js 表达式。请直接写出取值；密钥请用 apiKeyEnv。',
  'id': '只能包含文字、数字、点、短横线和下划线，且不宜过长。',
  'key-name': '应填变量名，例如 XAI_API_KEY，而不是密钥本身。',
  'url': '应为完整的 http(s) 地址，例如 https://api.example.com/v1。',
  'url-password': '不能包含用户名或密码，密钥请单独填写。',
  'proxy': '应为代理地址，例如 http://127.0.0.1:7890（支持 http、https、socks5）。',
  'edits': '由更新版本的插件写入，或已损坏。请升级插件，或删除这一项。',
  'no-engine': '为空：所有引擎都已在设置页停用。请添加引擎，或重新启用一个。',
  'removed': '已在设置页停用。如需恢复，请在那里点“启用”。',
  'judge-required': '未填写。由模型判断时，需要同时给出兼容 OpenAI 的对话接口地址和模型。',
  'judge-incomplete': '未填写，因此不会由模型判断句子。接口地址和模型需要同时给出。',
  'number': ({ min, max }) => `应为 ${min} 到 ${max} 之间的整数。`,
  'choice': ({ choices }) => `只能是以下之一：${choices.join('、')}。`,
  'spec-required': ({ specs }) => `未填写。可用的协议有：${specs.join('、')}。`,
  'address-required': ({ spec }) => `未填写。${spec} 需要 API 地址。`,
  'model-required': ({ spec }) => `未填写。${spec} 需要一个支持联网搜索的模型。`,
  'key-required': ({ spec }) => `未填写。${spec} 需要密钥。`,
  'host': ({ typed }) => `${quoted(typed)}不是主机名、IP 地址或网段（如 10.0.0.0/8）。`,
  'domain': ({ typed }) => `${quoted(typed)}不是域名，请写成 example.com 这样的形式。`,
  'duplicate': ({ typed }) => `${quoted(typed)}已被另一个引擎使用，请换一个名称。`,
  'freshness': ({ typed }) =>
    `${quoted(typed)}无法识别。可填 noLimit、oneDay、oneWeek、oneMonth、oneYear、日期（2025-04-06）或日期范围（2025-01-01..2025-04-06）。`,
  'spec': ({ typed, meant }) => `${quoted(typed)}不是已知的协议。是不是 ${meant}？`,
  'spec-has-row': ({ typed, ownRow }) => `${quoted(typed)}不能写在这个列表里，请在 ${ownRow} 行中配置。`,

  'unknown': ({ meant }) => `不是有效的设置，已忽略。是不是 ${meant}？`,
  'misspelt': ({ meant }) => `写法有误，已按 ${meant} 读取。`,
  'misplaced': ({ group }) => `位置不对，已忽略。它应写在 ${group} 之下。`,
  'unknown-row': ({ meant }) => `不是本插件的配置行，已忽略。是不是 ${meant}？`,
  'outside-config': ({ group }) => `已忽略：${group} 的设置应写在“config:”之下。`,
  'order': ({ typed, ids }) => `${quoted(typed)}不是现有的引擎，已跳过。现有的引擎：${ids.join('、')}。`,
  'row-not-set-up': ({ id }) =>
    id === 'bocha' ? '尚未配置：请启用 web-search-bocha 行。' : '尚未配置：请启用 web-search-gemini 行并填写地址。',
  'lost-change': ({ ref, newIds }) =>
    `已找不到对应的引擎：YAML 中不再有 ${ref}，但新增了 ${newIds.join('、')}。设置页的修改对新引擎无效，请到设置页确认。`,
  'key-shared': ({ id, other }) =>
    `${id} 和 ${other} 地址不同，却共用同一个已保存的密钥，而它可能只属于 ${other}。请点 ${id} 的“编辑”，填写它自己的密钥。`,
  'key-withheld': ({ id, address }) =>
    `未发送：${id} 的密钥不是为 ${address} 提供的。请在设置页编辑该引擎，或撤销在那里做过的修改。`,
}
