export default {
  common: {
    host: 'Host a room',
    join: 'Join a room',
    home: 'Home',
    back: 'Back',
    settings: 'Settings',
    language: 'Language',
    classes: 'My classes',
    backToRoom: 'Back to the room',
    close: 'Close',
    cancel: 'Cancel',
    retry: 'Try again',
    undo: 'Undo',
    start: 'Start',
    score: 'Score',
    statistics: 'Statistics',
    share: 'Share',
    copied: 'Copied',
    copyThis: 'Select this and copy it',
    loading: 'Loading…',
    loadFailed: 'This screen could not be loaded. Check your connection.',
    partFailed: 'Part of this screen could not be loaded. Check your connection.',
    timeLeft: 'Time left',
    secondsLeft: (seconds: number) => `${seconds} seconds left`,
    seconds: (seconds: number | string) => `${seconds} s`,
    minutes: (minutes: number) => `${minutes} min`,
    verdicts: { correct: 'Correct', wrong: 'Wrong', timeout: "Time's up", finished: 'Finished' },
    notSaving: {
      failing: 'Not saving: storage is full or blocked. You can play on.',
      busy: 'Not saving: another TwoFour tab is holding up storage. Close it. You can play on.',
      cramped:
        'Your saved games and results are safe. Free some space on this device, and they will open.',
      outdated:
        'Not saving: TwoFour has been updated in another tab. Nothing is lost if you reload.',
    },
    reload: 'Reload',
    upgrading: (share: string) => `Bringing your results into the new version, once only: ${share}`,
    importCutOff: 'An import was cut off. Finish it in Settings.',
    damaged: 'A damaged record was set aside. See Settings.',
    offlineReady: 'Ready to play offline',
    updateReady: 'A new version is ready.',
    update: 'Update',
    install: 'Install',
    broken: 'Something went wrong on this screen. What was saved is safe.',
    copyDetails: 'Copy details',
    playerCount: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
    onlyThisComputer: 'This link works only on this computer.',
    otherAddress: 'Won’t open? Try another address',
    downloadBlocked:
      'WeChat’s browser blocks downloads, so nothing was saved. Copy the text below instead. A backup can be pasted into Settings in another browser.',
    mayBeCleared:
      'This browser may clear your saved games and results. Safari does so after a week without a visit. Install the app, or keep a backup.',
    backUp: 'Make a backup',
    languageFailed: 'That language could not be loaded. Check your connection.',
    hours: (hours: number) => `${hours} h`,
    newBest: 'New best',
    letters: 'Show A, J, Q and K on cards',
    wholeSeconds: (seconds: number) => `${seconds} ${seconds === 1 ? 'second' : 'seconds'}`,
    teams: 'Teams',
    team: (number: number) => `Team ${number}`,
  },
  players: {
    title: 'Players',
    who: "Who's playing?",
    isPlaying: (name: string) => `${name} is playing`,
    someoneElse: 'Someone else',
    yourName: 'Your name',
    unnamed: 'No name yet',
    find: 'Find a name',
    noMatch: 'Nobody here has that name.',
    noName: 'Enter a name.',
    tooLong: (most: number) => `A name can have ${most} characters at most.`,
  },
  noRoute: {
    title: 'Page not found',
    advice:
      'This link leads to no page of TwoFour. It may be cut off or out of date. Copy the whole link, or ask for it again.',
    toGames: 'Go to the games',
  },
  fileProblems: {
    unreadable: 'That file can’t be read. Save it as .xlsx, CSV or text, or paste its list here.',
    'no-reader':
      'The file reader could not be loaded. Check your connection and open the file again, or paste its list here.',
  },
  limits: {
    megabytes: (most: string) => `That is over ${most} MB. Use only the part that you need.`,
    lines: (most: string) => `That runs past ${most} lines. Copy only the rows that you need.`,
    lineLength: (most: string) =>
      `That has a line of over ${most} characters. Put each entry on a line of its own.`,
    chatLines: (most: string) => `That runs past ${most} lines. Paste a part at a time.`,
    handIns: (most: string) => `That holds over ${most} hand-in links. Paste a part at a time.`,
    unpackedMegabytes: (most: string) =>
      `That workbook unpacks to over ${most} MB. Copy only the rows that you need.`,
    sheets: (most: string) =>
      `That workbook has over ${most} sheets. Copy only the one that you need.`,
    columns: (most: string) =>
      `That workbook runs past ${most} columns. Copy only the ones that you need.`,
    cells: (most: string) =>
      `That workbook spans over ${most} cells. Copy only the ones that you need.`,
    handInsWait: (most: number) =>
      `A device can hand in up to ${most} homeworks at once. One has more: they stay on it, and are taken later.`,
  },
};
