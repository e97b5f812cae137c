import { createRoot } from 'react-dom/client';
import { App } from './app.js';
import { keepEdits } from './edits/store.js';
import './styles/base.css';
import './styles/parts.css';
import './styles/screens.css';

keepEdits();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
