// A hidden tab's own timers run once a second, and later once a minute. A worker's keep time.
onmessage = ({ data: ms }: MessageEvent<number>) => setInterval(() => postMessage(null), ms);
postMessage('ready');
