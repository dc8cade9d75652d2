import type english from '../en/solo.ts';

export default {
  mode: '模式',
  modes: { practice: '练习', classic: '经典', sprint: '冲刺', daily: '每日', solver: '求解' },
  puzzle: '挑战题',
  hint: '提示',
  showAnswer: '看答案',
  skip: '跳过',
  nextHand: '下一题',
  solutions: '解法',
  noScore: '计时已停止，这题不计分。',
  haveALook: '来看看怎么算。',
  aimFor: (step) => `想办法凑成 ${step}。`,
  nextStep: (step) => `先算 ${step}。`,
  onTrack: '还能算出 24。',
  maybeNone: '试试凑 3 × 8、4 × 6 或 2 × 12。不是每题都有解。',
  deadEnd: '这样算不出 24 了，撤销一步吧。',
} satisfies typeof english;
