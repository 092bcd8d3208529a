// The scripts are checked against the browser APIs of September 2022, when iOS 16 came out. This adds to those.

// Browsers had these already.
interface WindowEventMap {
  paste: ClipboardEvent;
}
interface Worker {
  postMessage(message: unknown, transfer: ArrayBufferLike[]): void;
}

// Not every browser has these, so each is optional and has to be tested for.
interface Navigator {
  standalone?: boolean;
  wakeLock?: { request(type: "screen"): Promise<{ release(): Promise<void> }> };
}
