import { amount } from '../../wasm/api/messages/core.ts';
import type { Reasons } from '../runtime/wording.ts';

export default {
  'expected-number': { zh: '这里应该是整数，却是“{text}”。' },
  'missing-number': { zh: '末尾少了一个数。' },
  'negative-number': { zh: '{text} 是负数，请使用非负整数。' },
  'not-whole': { zh: '“{text}”读不成一个整数。数与数之间请用逗号或空格隔开，数里不要有小数点。' },
  'number-too-large': { zh: ({ text, most }) => `${text} 太大了，上限是 ${amount(most)}。` },
  'zero-move': { zh: '每步至少要取 1 个。允许取 0 个的话，游戏永远不会结束。' },
  'no-moves': { zh: '请至少给出一种步数，例如 1, 2, 3。' },
  'backwards-range': { zh: '范围“{text}”写反了，小的数应在前面。' },
  'open-range': { zh: '范围“{text}”少了一端。请写成 1..5，或者写无限集合的名字，例如 squares。' },
  'unclear-dots': { zh: '“{text}”前后的数不成等差数列。请逐个写出，或者写集合的名字，例如 powers of 2。' },
  'unmatched-bracket': { zh: '括号“{text}”没有配对。' },
  'unexpected-text': { zh: '这里不该有“{text}”。' },
  'base-too-small': { zh: '幂的底数至少是 2，不能是 {text}。' },
  'unknown-game': { zh: '没有叫“{text}”的游戏。可以写可选步数，例如 1, 3, 4，或者游戏名，例如 nim。' },
  'misspelt-name': { zh: '不认识“{text}”，是想写“{nearest}”吗？' },
  'expected-edge': { zh: '这里应该是一条边（顶点用整数编号），却是“{text}”。' },
  'half-edge': { zh: '“{text}”只有一个端点。一条边有两个顶点，不带边权。' },
  'empty-ground': { zh: '“{text}”后面没有顶点，请写成 ground: 1 5。' },
  'no-params': { zh: '这个游戏没有参数“{name}”，只有规则文本才有参数。' },
  'not-a-move-set': { zh: '这里需要可选步数，例如 1, 3, 4 或 squares。' },
  'infinite-move-set': { zh: '无限集合里不能单独开关某一步，请先输入一列步数。' },

  thousands: { zh: '“{text}”读作一个数 {number}。' },
  'comma-separates': { zh: '“{text}”读作几个数，而不是 {number}。' },
  'plus-separates': { zh: '“{text}”读作两个数，而不是 {number}。' },
  'two-moves-not-range': {
    zh: '[{first},{last}] 读作 {first} 和 {last} 两种步数，而不是区间 {first}..{last}。',
  },
  'first-line-is-count': { zh: '第一行的 {count} 读作堆数，而不是一堆石子。' },
  'first-line-is-header': { zh: '第一行读作点数和边数（{vertices} 个点、{edges} 条边），而不是一条边。' },
  'second-line-is-edge': {
    zh: '“{vertices} {edges}”读作一条边。如果第一行是数据组数，它也可能是点数和边数。',
  },
  'lone-vertex': { zh: '顶点 {vertex} 不在任何一条边上，那里的棋子无法移动。' },
  'cycle-has-no-value': { zh: '能走到环（例如 {path}）的顶点没有 SG 值。' },
  'values-are-for-normal-play': {
    zh: '这些是正常规则下的 SG 值。换了胜负规则，它们的异或和不能直接判定胜负。',
  },

  'bad-argument': { zh: '调用参数的类型不对（应为 {expected}）。' },
  'bad-option': { zh: '选项 {name} 的取值不合法。' },
  'bad-count': { zh: '表的大小不能是负数。' },
  'needs-grid': { zh: '这个游戏的局面是两个整数，所以它的表是二维的。' },
  'needs-table': { zh: '这个游戏的局面是一个整数，所以它的表是一维的。' },
  'no-table': { zh: '这个游戏的局面不是一两个整数，无法打表，可以直接求解某个局面。' },
  cycle: {
    zh: ({ path, xor }) =>
      `游戏可能无限循环（${path}），这些局面没有 SG 值。` +
      (xor ? `“${xor}”中的 ^ 读作异或，乘方请写 **。` : ''),
  },
  timeout: { zh: ({ ms }) => `计算超过 ${Number(ms) / 1000} 秒，已停止。请缩小规模。` },
  'too-much-work': { zh: '计算量超出了这里允许的范围，请缩小规模。' },
  'out-of-memory': { zh: '所需内存超出了引擎的上限，请缩小规模。' },
  'too-many-positions': {
    zh: ({ count }) => `搜索了 ${amount(count)} 个局面后停止：局面太大，或者游戏不会结束。`,
  },
  'too-many-moves': { zh: '在所有子游戏里同时走一步的方案太多了。' },
  'too-many-copies': { zh: '同一个子游戏的份数超出了 64 位整数。' },
  'too-many-items': { zh: ({ most }) => `列表太长，上限是 ${amount(most)} 项。` },
  'text-too-long': { zh: ({ most }) => `文本太长，上限是 ${amount(most)} 字节。` },
  'table-too-large': { zh: ({ most }) => `表太大，上限是 ${amount(most)} 个值。` },
  'primes-too-far': { zh: ({ most }) => `质数只能列到 ${amount(most)}。` },
  'value-too-wide': { zh: '{position} 的 SG 值超过了表格的 31 位，单独求解这个局面可以看到它。' },
  'number-not-exact': { zh: '答案 {number} 超过了 2^53，JavaScript 的数无法精确表示。' },
} satisfies Reasons;
