import type english from '../en/settings.ts';

export default {
  theme: '外觀',
  themes: { system: '跟隨系統', light: '淺色', dark: '深色' },
  sound: '音效',
  vibration: '振動',
  app: '安裝應用程式',
  installed: 'TwoFour 已安裝在這台裝置上。',
  installIos: '在 Safari 中點「分享」，再點「加入主畫面」。',
  installMenu: '請在瀏覽器選單中找「安裝」或「加入主畫面」。',
  needsHttps: '安裝和離線遊玩需要 https 地址，目前是普通的 http 地址。',
  setAside: (count) => `已另行保留 ${count} 條損壞的記錄，它們不會被覆蓋。`,
  download: '下載這些記錄',
  checkConnection: '檢查我的連線',
} satisfies typeof english;
