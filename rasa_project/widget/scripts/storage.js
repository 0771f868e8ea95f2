// Browsers may deny storage to an embedded page. It then works, but forgets on a reload.

export function stored(area, key, initial) {
  let value = initial;
  return {
    get() {
      try {
        return JSON.parse(window[area].getItem(key)) ?? value;
      } catch {
        return value;
      }
    },
    set(next) {
      value = next;
      try {
        window[area].setItem(key, JSON.stringify(next));
      } catch {
        // The copy in memory stands in.
      }
    },
  };
}
