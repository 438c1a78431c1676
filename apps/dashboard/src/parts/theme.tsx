import { type ReactNode, useLayoutEffect, useState } from 'react';

const KEY = 'slipway.theme';

export function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(localStorage.getItem(KEY) ?? 'system');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem(KEY, theme);
  }, [theme]);
  return (
    <select aria-label="Theme" value={theme} onChange={({ target }) => setTheme(target.value)}>
      <option value="system">Auto theme</option>
      <option value="light">Light theme</option>
      <option value="dark">Dark theme</option>
    </select>
  );
}
