import type english from './en.ts';

export default {
  duel: {
    title: '雙人對決',
    rules: (points) => `先算出 24 的人得 1 分，\n先得 ${points} 分的人獲勝。`,
    player: (number) => `玩家 ${number}`,
    nameOf: (number) => `玩家 ${number} 的名字`,
    takesOver: (name) => `這台裝置上已有的記錄將歸 ${name}。`,
    score: (points, of) => `已得 ${points} 分，${of} 分獲勝`,
    pass: '跳過',
    youPass: '兩人都同意才跳過，可以繼續算。',
    offersPass: (name) => `${name} 想跳過。`,
    passed: '已跳過',
    takes: (name) => `${name} 拿下這一輪`,
    yourHand: '你的牌',
    pause: '暫停',
    paused: '已暫停',
    resume: '繼續',
    changePlayers: '更換玩家',
    leaveAsk: '結束這一局嗎？這一局不計入戰績。',
    leave: '結束本局',
    rematch: '再來一局',
    matchesWon: '獲勝局數',
    backup: '雙人對決',
    length: '獲勝分數',
    moreOptions: '更多選項',
  },
} satisfies typeof english;
