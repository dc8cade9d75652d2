export default {
  theme: 'Appearance',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  sound: 'Sounds',
  vibration: 'Vibration',
  app: 'Install the app',
  installed: 'TwoFour is installed on this device.',
  installIos: 'In Safari, tap Share, then Add to Home Screen.',
  installMenu: 'Look for Install or Add to Home screen in your browser’s menu.',
  needsHttps: 'Installing and offline play need an https address. This one is plain http.',
  setAside: (count: number) =>
    `Damaged records set aside: ${count}. They are kept, and nothing overwrites them.`,
  download: 'Download them',
  checkConnection: 'Check my connection',
};
