import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState, useSyncExternalStore } from 'react';

const STORAGE_KEY = 'convene-theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void): () => void {
  systemDark.addEventListener('change', onChange);
  return () => systemDark.removeEventListener('change', onChange);
}

/** The page follows the system's theme until the viewer picks the other. */
export function ThemeSwitch(): ReactNode {
  const system = useSyncExternalStore(subscribe, () => (systemDark.matches ? 'dark' : 'light'));
  const [picked, setPicked] = useState(() => localStorage.getItem(STORAGE_KEY));
  const theme = picked || system;
  const other = theme === 'dark' ? 'light' : 'dark';

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function pickOther(): void {
    const pick = other === system ? '' : other;
    localStorage.setItem(STORAGE_KEY, pick);
    setPicked(pick);
  }

  return (
    <button type="button" className="button square" aria-label={`Switch to the ${other} theme`} onClick={pickOther}>
      {theme === 'dark' ? <Sun size={16} /> : <Moon size={16} />}
    </button>
  );
}
