import type english from '../en/settings.ts';

export default {
  theme: '外观',
  themes: { system: '跟随系统', light: '浅色', dark: '深色' },
  sound: '音效',
  vibration: '振动',
  app: '安装应用',
  installed: 'TwoFour 已安装在这台设备上。',
  installIos: '在 Safari 中点“分享”，再点“添加到主屏幕”。',
  installMenu: '请在浏览器菜单中找“安装”或“添加到主屏幕”。',
  needsHttps: '安装和离线游玩需要 https 地址，当前是普通的 http 地址。',
  setAside: (count) => `已另行保留 ${count} 条损坏的记录，它们不会被覆盖。`,
  download: '下载这些记录',
  checkConnection: '检查我的连接',
} satisfies typeof english;
