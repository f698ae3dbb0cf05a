// A plain script in the head, so that the page is never painted in the wrong theme.
const LOOKS = {
  light: { blend: 'ink', palette: '0a2540,5b2a86,d62f5b,ff5a1f', exposure: -0.5 },
  dark: { blend: 'light', palette: '3ec5ff,8f7bff,ff5c9d,ffb45c', exposure: 0.5 },
};

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = () => (systemIsDark.matches ? 'dark' : 'light');
let chosen = sessionStorage.getItem('theme');

function showTheme() {
  const theme = chosen ?? systemTheme();
  document.documentElement.dataset.theme = theme;
  document.querySelector('#theme')?.setAttribute('aria-checked', theme === 'dark');
  for (const [name, value] of Object.entries(LOOKS[theme]))
    document.querySelector('midge-view')?.setAttribute(name, value);
}

showTheme();
systemIsDark.addEventListener('change', showTheme);
// This comes before modules run, so the tag starts with the right look.
document.addEventListener('readystatechange', showTheme, { once: true });
document.addEventListener('click', ({ target }) => {
  if (target.id !== 'theme') return;
  chosen = (chosen ?? systemTheme()) === 'dark' ? 'light' : 'dark';
  sessionStorage.setItem('theme', chosen);
  showTheme();
});
