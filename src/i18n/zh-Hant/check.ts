import type english from '../en/check.ts';

export default {
  title: '檢查我的連線',
  again: '再查一次',
  steps: { signalling: '伺服器', direct: '直連', relay: '中轉' },
  states: { running: '檢查中…', works: '正常', fails: '不通', absent: '本站不提供' },
  about: {
    signalling: '幫玩家找到房主。',
    direct: 'WebRTC，用這台裝置連線自己來測試。',
    relay: '直連不通時，由伺服器轉發。',
  },
  verdicts: {
    good: '房間可以正常使用。即使 Wi-Fi 隔離了裝置，也會自動改用中轉。',
    directOnly:
      '房間應該可以使用。本站沒有中轉，如果 Wi-Fi 隔離了裝置（學校裡很常見），請改用手機熱點或 TwoFour 伺服器。',
    relayOnly: '房間可以通過中轉使用。這個瀏覽器或網路不允許直連。',
    noLink:
      '房間無法使用：直連不通，也沒有可用的中轉。請換個瀏覽器或網路、關閉 VPN，或改用 TwoFour 伺服器。',
    noServer:
      '連不上伺服器，房間無法使用。請檢查 Wi-Fi，或詢問網路是否禁用了 WebSocket。單人 24 點和 2048 仍可以玩。',
    badConfig: '本站的 config.json 缺失或有誤，房間無法使用。請告知網站管理員。',
  },
} satisfies typeof english;
