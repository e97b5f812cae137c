import { type ReactNode, useLayoutEffect } from 'react';
import { useStored } from '../hooks.js';

export function ThemeButton(): ReactNode {
  const [theme, setTheme] = useStored('theme', '');
  const isDark = (): boolean => (theme === '' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark');
  // The build rewrites light-dark() into variables that follow only a color-scheme set in the style sheet.
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <button
      type="button"
      className="quiet"
      aria-label={`Use the ${isDark() ? 'light' : 'dark'} theme`}
      onClick={() => setTheme(isDark() ? 'light' : 'dark')}
    >
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.500" fill="none" stroke="currentColor" strokeWidth="1.400" />
        <path d="M8 1.500a6.500 6.500 0 0 1 0 13z" fill="currentColor" />
      </svg>
    </button>
  );
}
