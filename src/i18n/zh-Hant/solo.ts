import type english from '../en/solo.ts';

export default {
  mode: '模式',
  modes: { practice: '練習', classic: '經典', sprint: '衝刺', daily: '每日', solver: '求解' },
  puzzle: '挑戰題',
  hint: '提示',
  showAnswer: '看答案',
  skip: '跳過',
  nextHand: '下一題',
  solutions: '解法',
  noScore: '計時已停止，這題不計分。',
  haveALook: '來看看怎麼算。',
  aimFor: (step) => `想辦法湊成 ${step}。`,
  nextStep: (step) => `先算 ${step}。`,
  onTrack: '還能算出 24。',
  maybeNone: '試試湊 3 × 8、4 × 6 或 2 × 12。不是每題都有解。',
  deadEnd: '這樣算不出 24 了，復原一步吧。',
} satisfies typeof english;
