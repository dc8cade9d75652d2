export default {
  title: 'Check my connection',
  again: 'Check again',
  steps: { signalling: 'The server', direct: 'A direct link', relay: 'The relay' },
  states: {
    running: 'Checking…',
    works: 'Works',
    fails: 'Fails',
    absent: 'Not offered on this site',
  },
  about: {
    signalling: 'Introduces the players to the host.',
    direct: 'WebRTC, tried from this device to itself.',
    relay: 'Carries the game when a direct link can’t.',
  },
  verdicts: {
    good: 'Rooms will work. If the Wi-Fi keeps devices apart, the relay takes over by itself.',
    directOnly:
      'Rooms should work. There is no relay here, so on Wi-Fi that keeps devices apart, as at many schools, try a phone’s hotspot or a TwoFour server.',
    relayOnly: 'Rooms will work through the relay. This browser or network blocks direct links.',
    noLink:
      'Rooms won’t work: direct links are blocked, and there is no relay to use. Try another browser or network, turn off any VPN, or use a TwoFour server.',
    noServer:
      'Rooms won’t work, because the server can’t be reached. Check your Wi-Fi, or ask whether the network blocks WebSockets. Solo 24 and 2048 still work.',
    badConfig:
      'Rooms won’t work, because this site’s config.json is missing or wrong. Tell whoever runs the site.',
  },
};
