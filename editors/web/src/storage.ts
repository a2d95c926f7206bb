// The browser's storage, which may be full or turned off.

const PREFIX = "sharkls.";

/** A tab has its own, so that two tabs do not swap texts on a reload. A new one gets the latest. */
export function load(key: string): string | undefined {
  return read(key, "sessionStorage") ?? loadShared(key);
}

export function loadShared(key: string): string | undefined {
  return read(key, "localStorage");
}

/** Says whether it worked. */
export function save(key: string, value: string): boolean {
  return write(key, value, "sessionStorage") && saveShared(key, value);
}

export function saveShared(key: string, value: string): boolean {
  return write(key, value, "localStorage");
}

type Place = "sessionStorage" | "localStorage";

function read(key: string, place: Place): string | undefined {
  try {
    return window[place].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value: string, place: Place): boolean {
  try {
    window[place].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
