import type english from '../en/check.ts';

export default {
  title: '检查我的连接',
  again: '再查一次',
  steps: { signalling: '服务器', direct: '直连', relay: '中转' },
  states: { running: '检查中…', works: '正常', fails: '不通', absent: '本站不提供' },
  about: {
    signalling: '帮玩家找到房主。',
    direct: 'WebRTC，用这台设备连接自己来测试。',
    relay: '直连不通时，由服务器转发。',
  },
  verdicts: {
    good: '房间可以正常使用。即使 Wi-Fi 隔离了设备，也会自动改用中转。',
    directOnly:
      '房间应该可以使用。本站没有中转，如果 Wi-Fi 隔离了设备（学校里很常见），请改用手机热点或 TwoFour 服务器。',
    relayOnly: '房间可以通过中转使用。这个浏览器或网络不允许直连。',
    noLink:
      '房间无法使用：直连不通，也没有可用的中转。请换个浏览器或网络、关闭 VPN，或改用 TwoFour 服务器。',
    noServer:
      '连不上服务器，房间无法使用。请检查 Wi-Fi，或询问网络是否禁用了 WebSocket。单人 24 点和 2048 仍可以玩。',
    badConfig: '本站的 config.json 缺失或有误，房间无法使用。请告知网站管理员。',
  },
} satisfies typeof english;
