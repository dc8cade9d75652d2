export default {
  settings: {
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
    help: 'If something goes wrong',
    detailsNote:
      'The details are the version, your browser and the last errors. Nothing is sent anywhere.',
  },
  family: {
    note: 'Each player has their own level, statistics, Daily and 2048 games.',
    tapToEdit: 'Choose a player to rename or remove.',
    add: 'Add a player',
    confirmAdd: 'Add',
    firstName: 'Your name',
    firstNote: 'What has been played on this device so far stays yours.',
    newName: 'New player’s name',
    name: 'Name',
    rename: 'Rename',
    remove: 'Remove player',
    removeAsk: (name: string) =>
      `Remove ${name}? Their level, statistics, streak, 2048 games and homework on this device are deleted. Results in rooms, and homework that was handed in, stay.`,
  },
  backup: {
    title: 'Backup',
    note: 'One file with every player’s games, statistics, streaks, TOP10s, reports, classes and homework. Use it to move to a new phone, or from Safari to the installed app.',
    export: 'Export backup',
    import: 'Import backup',
    confirm: 'Import',
    exported: 'The backup is in your downloads.',
    twins: (name: string) =>
      `Two classes are now called ${name}, and both were kept. You can merge them in`,
    imported: 'The backup was imported.',
    partial:
      'Storage isn’t working properly, so this backup may be incomplete. Keep your older one.',
    steps: {
      export: 'Gathering the records…',
      check: 'Checking the backup…',
      import: 'Importing. Keep this page open…',
    },
    failed:
      'Storage is full or blocked, so this could not be finished. Nothing was lost: make room, and try again.',
    preview: 'What the backup holds',
    madeAt: (date: string) => `Made on ${date}.`,
    merges: 'Importing adds to what is here, and keeps what was earned on both devices.',
    nothingNew: 'This device already has everything in it.',
    newerHere: (count: number) =>
      `This device’s own copy is newer, and stays, for ${count} of them.`,
    damaged: (where: string) => `This backup is damaged (${where}), so nothing was imported.`,
    problems: {
      'too-big':
        'This file is too big to read as it is laid out. Export the backup again with the latest TwoFour, and don’t edit it.',
      'too-deep':
        'This file is nested more than 32 levels deep, which no backup is. Export it again.',
      unreadable: 'That file could not be read. Copy it to this device, and try again.',
      empty: 'This file is empty. Export the backup again.',
      foreign: 'This file is not a TwoFour backup.',
      'cut-off': 'This backup is cut off: its end is missing. Copy or export it again.',
      encoding:
        'This backup was saved again in an encoding other than UTF-8. Use the original file.',
      newer: 'This backup is from a newer TwoFour. Update the app, then import it.',
    },
    categories: {
      classes: 'Classes',
      lists: 'Lists of pupils',
      homework: 'Homework',
      reports: 'Reports',
      progress: 'Progress and bests',
      settings: 'Settings',
    },
    players: {
      ask: 'Is anyone in the backup already on this device? Two players who are joined can’t be parted again.',
      whoIs: (name: string) => `${name}, in the backup, is`,
      apart: 'Another person',
      same: (name: string) => `${name}, on this device`,
      added: (name: string) => `New player: ${name}`,
      named: (name: string) => `This device’s player becomes ${name}`,
      renamed: (from: string, to: string) => `${from} will be called ${to}`,
      removed: (name: string) => `The player ${name}, with their games`,
    },
    effects: { added: 'New', updated: 'Updated', kept: 'No change' },
    paste: 'Paste a backup',
    pasteLabel: 'The text of a backup',
    willChange: 'These will change on this device:',
    deletedHere: 'Deleted here since the backup, and left out:',
    deletedThere: 'Deleted where the backup was made, and to be deleted here too:',
    andMore: (count: number) => `and ${count} more`,
    cutOff: (date: string) =>
      `The import of the backup of ${date} was cut off, so only a part of it is here. Import the same file again, and it goes on from there.`,
    names: {
      class: (name: string) => `The class ${name}`,
      list: (name: string) => `The pupils of ${name}`,
      match: (date: string, name: string) => `The match of ${date}${name && `, ${name}`}`,
      homework: (name: string, date: string) => `The homework for ${name} of ${date}`,
      attempt: (name: string) => `Homework done by ${name}`,
    },
    undelete: 'Keep those after all',
  },
};
