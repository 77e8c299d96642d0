// Browsers may deny storage or run out of it; the site works on without.

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(`topiclab:${key}`);
  } catch {
    return null;
  }
}

/** Whether the text was kept. */
export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(`topiclab:${key}`, text);
    return true;
  } catch {
    return false;
  }
}
