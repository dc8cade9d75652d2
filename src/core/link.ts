export type LinkKind = 'direct' | 'relay' | 'local';

export interface LinkListener {
  /** Unchecked: the other end may send anything. */
  message(data: unknown): void;
  /** The other end or the network closed it. Called at most once, and not after `close()`. */
  closed(): void;
}

/** An ordered channel of text between a guest and the host. It may also die without a word. */
export interface Link {
  readonly kind: LinkKind;
  /** Delivers what has arrived so far, then what follows. */
  listen(listener: LinkListener): void;
  /** Does nothing once the link is closed. */
  send(text: string): void;
  close(): void;
}

export interface Wire {
  send(text: string): void;
  close(): void;
}

/** What a transport calls to feed its link. */
export interface LinkEnd extends LinkListener {
  link: Link;
}

/** Gives any transport the guarantees of a Link. */
export function makeLink(kind: LinkKind, wire: Wire): LinkEnd {
  let open = true;
  let listener: LinkListener | null = null;
  const backlog: ((listener: LinkListener) => void)[] = [];
  const deliver = (event: (listener: LinkListener) => void): void => {
    if (listener) event(listener);
    else backlog.push(event);
  };
  const close = (): void => {
    if (!open) return;
    open = false;
    wire.close();
  };
  return {
    message(data) {
      if (open) deliver((to) => to.message(data));
    },
    closed() {
      if (!open) return;
      close();
      deliver((to) => to.closed());
    },
    link: {
      kind,
      close,
      listen(to) {
        listener = to;
        for (const event of backlog.splice(0)) event(to);
      },
      send(text) {
        if (open) wire.send(text);
      },
    },
  };
}

/** Both ends of an in-memory link. Delivery is deferred, as on a network. */
export function localLinks(): [Link, Link] {
  const endFacing = (other: () => LinkEnd): LinkEnd =>
    makeLink('local', {
      send: (text) => void Promise.resolve().then(() => other().message(text)),
      close: () => void Promise.resolve().then(() => other().closed()),
    });
  const first: LinkEnd = endFacing(() => second);
  const second: LinkEnd = endFacing(() => first);
  return [first.link, second.link];
}
