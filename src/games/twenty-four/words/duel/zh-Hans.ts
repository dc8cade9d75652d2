import type english from './en.ts';

export default {
  duel: {
    title: '双人对决',
    rules: (points) => `先算出 24 的人得 1 分，\n先得 ${points} 分的人获胜。`,
    player: (number) => `玩家 ${number}`,
    nameOf: (number) => `玩家 ${number} 的名字`,
    takesOver: (name) => `这台设备上已有的记录将归 ${name}。`,
    score: (points, of) => `已得 ${points} 分，${of} 分获胜`,
    pass: '跳过',
    youPass: '两人都同意才跳过，可以接着算。',
    offersPass: (name) => `${name} 想跳过。`,
    passed: '已跳过',
    takes: (name) => `${name} 拿下这一轮`,
    yourHand: '你的牌',
    pause: '暂停',
    paused: '已暂停',
    resume: '继续',
    changePlayers: '更换玩家',
    leaveAsk: '结束这一局吗？这一局不计入战绩。',
    leave: '结束本局',
    rematch: '再来一局',
    matchesWon: '获胜局数',
    backup: '双人对决',
    length: '获胜分数',
    moreOptions: '更多选项',
  },
} satisfies typeof english;
